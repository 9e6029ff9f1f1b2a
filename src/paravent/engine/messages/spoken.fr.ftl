called-total = Total annoncé : { $total } ({ $count }{ $die })
aim-at-most = { $number } ou moins
aim-under = moins de { $number }
order-of-play = Ordre : { $order }.
