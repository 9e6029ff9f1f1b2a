impossible-face = Dé n° { $position } : un { $die } ne peut pas faire { $face } (il va de { $low } à { $high }).
too-few-dice = Pas assez de dés : { $given } en tout, il manque encore { $missing }{ $die }.
too-many-dice = Trop de dés : { $given } en tout, alors que ce jet en lance { $used }.
