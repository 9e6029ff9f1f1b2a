unlisted-name = « { $name } » ne figure pas dans les listes de la table.
unlisted-name-near = « { $name } » ne figure pas dans les listes de la table. Vouliez-vous dire « { $guess } » ?
likely-slip = { $field } : « { $given } » n'est pas dans la liste. Vouliez-vous dire « { $guess } » ? Pour garder votre mot, mettez-le entre guillemets.
problem-twice = « { $name } » y figure deux fois
