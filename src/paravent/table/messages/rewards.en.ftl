title-reward = Experience and loot
nothing-to-give = Choose what you give, and to whom.
game-has-no-experience = This game counts no experience.
game-has-no-money = This game counts no money: give it as an item.
has-no-such-weapon = { $who } has no such weapon left to take: { $name }.
hidden-from-looters = The players do not see { $who }: show them this character before you give its weapons.
