tactics-gang = Gang: sensible, and all on the same foe
gang-up = Let it gang up
    .detail = all on the same foe
too-many-listed = A list holds at most { $most } fighters.
