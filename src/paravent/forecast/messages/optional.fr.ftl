no-forecasts = Pas de prévision sans règles de combat, et ce jeu n'en a pas : { $game }.
