## Inviting a distant player

invite-where = Where are the players?
invite-near = In the room
invite-far = From afar
invite-far-how = Send this link to your players, wherever they are. They have nothing to install.
copy-text = Copy
copy-link = Copy the link
text-copied = Copied
public-url-fixed = Paravent was started with the public address { $address }, and keeps it until it stops.

## The route

tunnel-what = A free tunnel from Cloudflare lends the table an address on the internet, with no account. Cloudflare can read what goes through it, and does not guarantee the service.
tunnel-from-here = The tunnel is opened from the computer that runs Paravent: use “Invite” there.
tunnel-install = The first time, install the tunnel
tunnel-install-windows = Open the Start menu, type “PowerShell”, then Enter. Paste this line (Ctrl+V), then Enter, and accept what it asks. When it ends, close the window.
tunnel-install-macos = Press ⌘+Space, type “Terminal”, then Enter. Paste this line (⌘+V), then Enter.
tunnel-install-linux = Open the Terminal app. Paste this line (Ctrl+Shift+V), then Enter.
tunnel-run = For each game, start it
tunnel-run-windows = In a new PowerShell window, paste this line, then Enter. Leave it open for the whole game.
tunnel-run-elsewhere = In the Terminal, paste this line, then Enter. Leave the window open for the whole game.
tunnel-paste = Paste its address here
tunnel-paste-how = It shows in a box, and ends in trycloudflare.com: scroll up a little if need be. Select it with the mouse, with or without the box, and copy it ({ $keys }).
tunnel-copy-windows = Ctrl+C
tunnel-copy-macos = ⌘+C
tunnel-copy-linux = Ctrl+Shift+C
tunnel-open = Open to distant players
no-tunnel-address = This text does not hold the tunnel's address. Copy the one in the box: it starts with https:// and ends in trycloudflare.com.

## Once it is open

tunnel-is-open = The table is open on the internet.
tunnel-close = Close to distant players
tunnel-trouble = If it does not work
tunnel-trouble-install = “winget” or “cloudflared” is not recognised: close the window and open another. If winget is missing, install “App Installer” from the Microsoft Store.
tunnel-trouble-box = No box shows: check the internet connection, then run the line again. A school's or a company's network may block the tunnel.
tunnel-trouble-slow = The link does not open: a new address may take a while to answer. Check that the tunnel's window is still open.
tunnel-trouble-moved = The tunnel was started again: its address has changed. Close to distant players, paste the new one, and send the link again. Each player taps “It's me” there to get their seat back.
