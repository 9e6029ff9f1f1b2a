from paravent.dice import EnteredDice, distribution, evaluate, parse


def roll(text, *faces):
    dice = EnteredDice(faces)
    rolled = evaluate(parse(text), dice)
    dice.finish()
    return rolled


def odds(text):
    return distribution(parse(text))
