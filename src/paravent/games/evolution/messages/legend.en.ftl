roll-of-several-scores = A higher score would give the same roll, and the lowest is taken: { $skills }.
roll-of-no-score = { $skill }: no score gives { $roll } with these Characteristics. The sheet has { $score }, to be corrected.
