rule-natures = “Physical” and “energy” are tags too: a condition may count against only one of them. On a weapon or a power, they say which protection counts; with both, it is energy. A power's damage is physical by default, and hits the torso. Damage to PE stops at 0.
    .title = Kinds of damage as tags
rule-devices = A device gives its power to whoever carries it, and its uses follow it in a barter. A power is paid for in PE and never eats into PV, and resisting one costs nothing. Extra attacks are free. The devices, creatures and conditions on offer are Paravent's, not the author's.
    .title = Devices and creatures

field-power = Power that it gives
gives-power = power: { $power }
helps-and-gives = { $helps } · { $gives }
secret-device-listed = { $item } gives a secret power, and players read the list of equipment. Take that power off it in the list, and give it on its bearer's sheet
