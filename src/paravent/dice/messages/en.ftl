impossible-face = Die { $position }: a { $die } cannot show { $face } (it runs from { $low } to { $high }).
too-few-dice = Not enough dice: { $given } given, and { $missing }{ $die } more must be rolled.
too-many-dice = Too many dice: { $given } given, but this roll throws { $used }.
