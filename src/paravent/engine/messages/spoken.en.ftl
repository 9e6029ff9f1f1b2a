called-total = Total called: { $total } ({ $count }{ $die })
aim-at-most = { $number } or less
aim-under = under { $number }
order-of-play = Order: { $order }.
