not-our-address = The table cannot open on { $address }. Possible addresses: { $known }.
