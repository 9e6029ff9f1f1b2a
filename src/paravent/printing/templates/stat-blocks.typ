#import "cards.typ": *

#show: paper.with(size: 9pt)

#masthead(t("stat-blocks"), big-name(data.name, size: 18pt), size: 14mm)
#stat-blocks(data.cards)
#if data.cards == () { t("nobody") }
