"""Strategies for small formulas that parse."""

from hypothesis import strategies as st

from paravent.dice import NotationError, parse


def parses(text):
    try:
        parse(text)
    except NotationError:
        return False
    return True


def joined(*parts):
    return st.tuples(*parts).map(lambda drawn: "".join(map(str, drawn)))


def one_of(words):
    return st.sampled_from(words.split())


conditions = joined(one_of("< <= = >= >"), st.integers(0, 4))
selects = joined(one_of("kh kl dh dl"), st.integers(0, 3))
clamps = joined(one_of("min max"), st.integers(-1, 5))
bounded_modifiers = st.one_of(selects, clamps, joined(st.just("ro"), conditions))
unbounded_modifiers = one_of("! !1 !>=3 !<1 r1 r<2 r>=3")


def terms(modifiers, most_dice=3, most_modifiers=4):
    return joined(
        st.integers(0, most_dice),
        one_of("d2 d3 d4 dF"),
        st.lists(modifiers, max_size=most_modifiers).map("".join),
        st.one_of(st.just(""), joined(st.just("cs"), conditions)),
    ).filter(parses)


def formulas(operands):
    return st.recursive(
        st.one_of(operands, st.integers(1, 9).map(str)),
        lambda inner: st.one_of(
            joined(inner, st.sampled_from([" + ", " - ", " * ", " / "]), inner),
            joined(st.just("-("), inner, st.just(")")),
            joined(
                st.just("("),
                inner,
                st.sampled_from([" < ", " <= ", " = ", " >= ", " > "]),
                inner,
                st.just(")"),
            ),
        ),
        max_leaves=3,
    )


any_formula = formulas(terms(st.one_of(bounded_modifiers, unbounded_modifiers)))
