name-taken = Quelqu'un s'appelle déjà « { $name } » à cette table. Si c'est vous, touchez « C'est moi » ; sinon, prenez un autre nom.
namesake-seated = Une autre place porte maintenant le nom de { $name }. Excluez-la d'abord.
too-many-knocks = Trop de demandes attendent déjà le MJ. Prévenez-le, puis réessayez.
no-such-knock = Cette demande n'attend plus de réponse.
too-many-seats = { $most } places ont déjà été prises depuis votre connexion. Demandez au MJ d'en libérer une.
