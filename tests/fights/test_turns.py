"""Whose turn it is, whatever has happened to the ranks since they were last put in order."""

from random import Random

from paravent.engine.registry import find_game
from paravent.engine.world.frozen import World


def test_the_queue_is_those_with_the_fewest_goes_by_precedence_then_rank():
    game, random = find_game("virrouge"), Random(1)
    characters = {str(n): game.character(str(n), {}) for n in range(5)}
    scene = game.thaw(World(game.rules_type(), characters))
    game.combat.start(scene, [["0", "1"], ["2", "3", "4"]])
    for _ in range(5000):
        scene.put_in_order(random.sample(scene.everyone, random.choice((4, 5, 5))))
        for each in scene.everyone:
            each.actions, each.lap = random.choice((0, 1, 1)), random.choice((0, 0, 1))
            each.precedence = -1 if random.random() < 0.1 else 0
            each.rank = random.randint(-2, 6) if random.random() < 0.1 else each.rank
        ready = [each for each in scene.everyone if each.actions]
        least_served = [each for each in ready if each.lap == min(other.lap for other in ready)]
        assert scene.next_up() == sorted(least_served, key=lambda each: (each.precedence, each.rank))
