no-study = The lab cannot study this game's checks: { $game }.
