flag-public-url = The table's address on the internet, behind a proxy. Invites use it.
    .value = URL
public-gm-link = From another computer, the GM's link is:
flag-address = Opens the table on this address of the computer, even a VPN's or a public one.
    .value = IP
