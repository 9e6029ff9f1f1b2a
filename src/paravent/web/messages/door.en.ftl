not-our-address = The table cannot open on { $address }. Possible addresses: { $known }.

## The local network

lan-is-closed = The local network is closed: phones cannot reach the table on it.
lan-gone = The table no longer answers at { $address }: this computer may be on another network now.
lan-status = network closed
lan-see = See the network
lan-close = Close to the local network
lan-elsewhere = Or on another address
lan-only-virtual = No Wi-Fi was found. These addresses remain
lan-move-question = Change address? Players will have to scan the new code, and tap “It's me”.
virtual-adapter = { $name }, a VPN or a virtual network

## Seats

renew-question = Renew the invite? The old one stops working, and so do unused codes for a change of device. Seated players stay.
handover-question = End { $name }'s access, and show a code for their other device?
remove-question = Remove { $name }? Their access ends at once. Their notes stay with the seat, which you can give back.
show-handover = Show their code
former-players = Removed players
readmit = Give the seat back
handover-costs-a-seat = This device already holds { $held }'s seat. It loses that seat if it takes { $name }'s.
keep-my-seat = Keep { $name }'s seat

## Asking for one's own seat

already-a-player = Already at this table?
it-is-me = It's me, { $name }
former-seat = There was once a seat in the name of { $name }. If it is yours, the GM can give it back with your notes. If not, carry on below.
knock-waiting = The GM can see that you are asking for { $name }'s seat. Give them this code: the table opens as soon as they accept.
knock-give-up = Cancel the request
knock-refused = The GM has refused your request.
knock-at-the-door = { $name } is asking for their seat on another device, which shows the code
knock-still-online = Their present device is still online, and will lose the seat.
knock-was-removed = You removed this person.
let-in = Accept
turn-away = Refuse
