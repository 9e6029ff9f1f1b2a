// What Python hands over, and how to word it.
#let data = json("/data.json")
#let blank = data.at("blank", default: false)

#let t(name) = data.words.at("print-" + name)
#let g(name) = data.game_words.at(name)
#let term(name) = data.terms.at(name, default: name)
#let signed(number) = if number > 0 { "+" + str(number) } else { str(number) }

// What a blank sheet leaves to the pencil.
#let filled(value) = if not blank { value }
#let listed(rows) = if blank { () } else { rows }
