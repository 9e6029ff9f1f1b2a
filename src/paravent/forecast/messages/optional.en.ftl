no-forecasts = A forecast needs rules for fights, and this game has none: { $game }.
