help-library = Lists, exports or adds to a game's library.
    .usage = paravent library list|export|import GAME|FILE… [OPTIONS]
    .details = import takes exported libraries, house rules, sheets, or folders of sheets. Stop the server first.
    .examples =
        paravent library list simulacres
        paravent library export simulacres -o library.toml
        paravent library import library.toml
flag-overwrite = Where names match, takes the file's version.
library-empty = This library is empty.
library-names = { $names }
flag-library = Adds the foes and the lists of your library.
