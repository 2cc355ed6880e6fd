at-place = ligne { $line }, colonne { $column } : { $message }
near-miss = { $message } ; vouliez-vous dire { $nearest } ?
limit-bytes = l’entrée dépasse la limite de 4 Mio
limit-cells = le défi dépasse la limite de 20 000 cases
limit-lines = le défi dépasse la limite de 20 000 lignes
limit-numbers = le défi dépasse la limite de 100 000 nombres
limit-addends = une liste pour les seules cases qui ne sont pas un total dépasse la limite de { $most } cases ; donnez un nombre par case, ou acceptez tous les nombres
limit-terms = une question dépasse la limite de { $most } termes
limit-tokens = il y a beaucoup trop de valeurs : la limite est de 20 000 cases, ou de 100 000 nombres dans une liste
limit-figure = { $figure } dépasse la limite de 20 000 cases
limit-range = avec { $range }, le défi dépasse la limite de 100 000 nombres
limit-size = { $number }, mis au même dénominateur que les autres, dépasse la limite de 10^14
file-damaged = l’entrée commence en { $encoding }, mais elle est abîmée ou coupée
file-not-text = ce n’est pas un fichier texte ; si c’est un classeur, enregistrez-le en CSV et donnez ce fichier
file-not-toml = ce n’est pas du TOML valide : { $detail }
key-unknown = clé inconnue { $key }
key-unknown-among = clé inconnue { $key } ; les clés sont { $keys }
key-twice = la clé `{ $key }` est donnée deux fois
key-under-clues = { $key } est lu ici comme une donnée ; placez-le avant [clues]
key-with-figure = `{ $key }` ne va pas avec `figure`, qui le fournit déjà
expected-title = il faut un titre entre guillemets
expected-switch = il faut true ou false, sans guillemets
expected-numbers = il faut des nombres comme "1..9" ou [1, 2, 3]
expected-number = il faut un nombre
expected-clues = il faut une table [clues], une grille, ou un texte comme "A=4,K=11"
expected-picture = il faut un dessin entre triples guillemets
expected-positions = il faut deux nombres par case, jusqu’à 1 000 000, vers la droite et vers le bas, comme A = [0, 1.5]
expected-figure = il faut une figure entre guillemets, comme "star:6"
expected-lines = il faut une liste comme ["A B", "B C D"]
expected-names = il faut des noms de cases entre guillemets, comme "A B C"
figure-missing = un défi demande `figure = "star:6"` ou `lines = ["A B", "B C D"]`
figure-unknown = il n’y a pas de figure { $figure }
figure-unknown-among = il n’y a pas de figure { $figure } ; les figures sont { $figures }
figure-size = { $figure } n’est pas une figure ; écrivez { $form } avec { family-sizes }, comme { $example }
figure-no-lines = un défi demande au moins une ligne
cell-unknown = il n’y a pas de case { $name }
cell-unknown-among = il n’y a pas de case { $name } ; les cases sont { $names }
cell-unknown-between = il n’y a pas de case { $name } ; les cases vont de { $first } à { $last }
cell-index = il n’y a pas de case à l’indice { $index }
cell-two-clues = la case { $name } a deux données, { $one } et { $other }
cell-two-values = la case { $name } reçoit deux valeurs
cells-empty = cette liste de cases est vide
cells-twice = { $name } figure deux fois dans la liste des cases
name-characters = le nom { $name } contient `=` ou un caractère de contrôle
name-words = { $name } n’est pas un seul nom ; un nom est un mot
picture-twice = le dessin montre deux fois { $name }
picture-lacks = il manque { $names } dans le dessin
positions-and-picture = `positions` et `picture` disent tous deux où vont les cases ; gardez-en un seul
positions-twice = `positions` contient deux fois { $name }
positions-lacks = il manque { $names } dans `positions`
picture-built-in = une figure intégrée a son propre dessin
picture-positions = donnez une position différente à chaque case ({ cells })
line-empty = cette ligne est vide
line-indexes = la ligne d’indice { $index } doit contenir un ou plusieurs indices différents, inférieurs à { $cells }
line-twice = { $name } figure deux fois dans cette ligne
line-side-missing = il manque un membre à cette ligne ; écrivez par exemple "A B C = 30" ou "A = B + C"
line-sign-alone = il faut une case ou un nombre après { $sign }
line-only-adds = { $word } est refusé, car une ligne additionne ses cases ou les multiplie ; écrivez par exemple "2A + B = C" ou "A × B = C"
line-brackets = { $word } a une parenthèse illisible ; écrivez par exemple "2(A + B) = C"
line-tight-minus = { $word } peut être un nom ou une soustraction ; entourez un moins d’espaces, ou déclarez le nom dans `cells`
line-minus-without-total = un moins ou un nombre demande un total, comme dans "A = B - C" ; les cases qui partagent la somme s’écrivent "A B C"
line-two-in-one = une seconde équation semble commencer à { $word } ; écrivez chacune à part, comme dans ["A + B = C", "D + E = 9"]
line-label = { $word } ressemble à une étiquette, et une ligne n’en prend pas ; retirez-la, ou mettez ce nom dans `cells`
line-number-and-name = { $word } semble avoir une unité, et une ligne n’en prend pas ; retirez-la, ou citez la case dans `cells`
line-sign-missing = on ne sait pas comment compte { $word } ; mettez + ou - devant, et écrivez un nombre d’un seul tenant, comme 1.5 ou 3/2
line-no-cells = cette ligne n’a aucune case
line-total-is-name = le total { $total } peut être ce nombre ou la case de ce nom ; renommez la case
line-second-sum = les membres de cette ligne auraient la somme commune, mais d’autres lignes l’ont déjà, et un défi n’en a qu’une ; donnez-leur une case pour total, comme dans "A + B = t" et "C + D = t"
number-unreadable = { $word } n’est pas un nombre ; écrivez par exemple 7, -0.5 ou 1/3
number-date = { $word } n’est pas un nombre ; un tableur a peut-être changé une fraction en date, alors tapez-y 1/2 sous la forme 0 1/2
decimal-or-thousands = { $word } peut être l’entier { $whole } ou le décimal { $decimal } ; écrivez l’un des deux
number-over-zero = { $word } divise par zéro
numbers-too-few = { $flags ->
    [yes] trop peu de nombres : { $numbers } { $numbers ->
        [one] nombre
       *[other] nombres
    } pour { cells } ; { $numbers ->
        [0] indiquez-en, comme 1..9
       *[other] ajoutez-en, ou permettez les répétitions
    }
   *[no] il y a trop peu de nombres : { $numbers } pour { cells } ; ajoutez-en
}
decimal-or-list = { $word } peut être le décimal { $decimal } ou la liste { $list } ; séparez toutes les valeurs par des points-virgules, ou écrivez les décimaux avec un point
thousands-or-list = dans { $word }, { $group } peut être la fin d’un grand nombre ou un nombre à part ; retirez les séparateurs de milliers, ou écrivez une liste simple avec des virgules
mixed-or-list = { $word } peut être un entier suivi d’une fraction ou la liste { $list } ; séparez toutes les valeurs par des virgules
mixed-or-range = { $word } peut être le nombre { $mixed } ou l’intervalle { $range } ; écrivez l’un des deux
range-ends = l’intervalle { $range } demande ses deux bornes, comme dans 1..11
range-step = le pas de { $range } doit être plus grand que 0
range-backwards = l’intervalle { $range } va à l’envers ; écrivez { $low }..{ $high }
progression-uneven = { $numbers } ne sont pas régulièrement espacés, donc les points peuvent tout vouloir dire ; écrivez chaque nombre, ou { $first }..{ $last } pour aller de 1 en 1
progression-end = { $last } n’est pas dans la suite qui part de { $first } avec un pas de { $step } ; finissez sur { $before } ou { $after }, ou changez le pas
sum-unreadable = { $word } n’est pas une somme ; donnez un nombre, `any`, `min` ou `max`
sum-twice = la grille donne la somme { $sum }, mais une autre est donnée aussi
sum-unshared = ici, chaque ligne a son propre total, donc il n’y a pas de somme à fixer
note-clues-added = les nombres suffisent juste pour les cases vides, donc les données s’y ajoutent
note-addends = les nombres suffisent juste pour les cases qui ne sont pas un total, donc ils vont là
note-any-totals = libérer les totaux ne change rien ici, car il faut une liste de nombres et des cases qui sont des totaux
totals-in-a-ring = ces totaux dépendent les uns des autres en boucle, et ne découlent donc pas des autres cases ; donnez un nombre par case
question-form = { $text } n’est pas une suite de cases reliées par + ou -, comme A + B - C
note-reuse = permettre les répétitions ne change rien ici, car tout nombre peut se répéter
pair-form = { $word } n’est pas de la forme A=4
grid-not-square = cette grille n’est pas carrée : elle a { $count } { $count ->
    [one] ligne
   *[other] lignes
}, de { $lengths } ; écrivez _ dans chaque case vide
grid-miscounted = il y a { $values } pour { cells } ; donnez-en une par case, avec _ pour une case vide
grid-miscounted-rows = il y a { $values } pour { cells } ; donnez-en une par case, dans l’ordre ou en lignes de { $lengths }, avec _ pour une case vide
grid-after-title = { $message } ({ $title } a été pris pour un titre)
grid-two-readings = ceci peut se lire { $one } ou { $other } ; écrivez _ dans chaque case vide, et retirez l’en-tête ainsi que les lignes et colonnes vides du bord
centre-twice = le centre peut être { $last }, qui termine les ronds extérieurs, ou { $centre }, qui est nommé comme centre
note-skipped = { $count ->
    [one] { $words } a été ignoré, et ne remplit aucune case
   *[other] { $words } ont été ignorés, et ne remplissent aucune case
}
note-unknowns = { $count ->
    [one] la lettre { $letters } a été lue comme une inconnue
   *[other] les lettres { $letters } ont été lues comme des inconnues
}{ $alike ->
    [yes] , et les cases qui ont la même lettre contiennent le même nombre
   *[no] { "" }
}
note-letter-blank = il n’y a pas de solution avec un seul nombre pour { $letter }, qui a donc été lu comme une case vide
note-brackets = { $word } a été lu comme { $value }, car un tableur met les nombres négatifs entre parenthèses
note-turned = les lignes correspondent à la figure tournée de { $degrees } degrés dans le sens { $clockwise ->
    [yes] horaire
   *[no] antihoraire
}, et ont été lues ainsi
note-upside-down = les lignes correspondent à la figure à l’envers : la première a donc été lue comme celle du bas
note-margins = les lignes vides autour de la grille ont été ignorées
note-cell-order = les lignes n’ont pas la forme de la figure, donc les valeurs ont été lues dans l’ordre des cases
note-loose = { $cells } { $count ->
    [one] n’est
   *[other] ne sont
} sur aucune ligne : aucune somme ne dit quoi y mettre
note-grid = la grille a été lue comme square:{ $side } avec { $clues } { $clues ->
    [one] donnée
   *[other] données
}{ $zeros ->
    [yes] { " " }(0 vaut une case vide)
   *[no] { "" }
}
note-grid-sum = { $word } donne la somme
limit-totals = les totaux de cette figure dépasseraient la limite de 100 000 pour un nouveau défi ; prenez-en une plus petite, comme une pyramide de 14 étages au plus
limit-batch = la quantité dépasse la limite de 10 000 défis à la fois
request-count = la quantité doit aller de 1 à 10 000
request-grade = la difficulté doit être `easy`, `medium` ou `hard`
request-sum-hidden = une somme donnée est toujours montrée ; retirez la somme, ou ne la cachez pas
request-varied-fixed = des nombres variés ne vont pas avec une somme imposée ni avec des données
request-varied-any = des nombres variés ne vont pas avec des nombres quelconques, ni avec une ligne dont le total est un nombre
request-from = une liste pour la solution cachée ne va qu’avec un défi qui accepte tous les nombres
request-addends = les défis dont les nombres ne vont que dans les cases qui ne sont pas un total ont des niveaux, et non des difficultés ; { $flags ->
    [yes] ajoutez --level 1, 2 ou 3
   *[no] choisissez des niveaux
}
request-letters = on ne peut pas créer de défis à partir d’un défi qui a une équation, une expression ou la même lettre dans plusieurs cases ; retirez-les
progression-or-range = { $word } peut être la suite { $progression } ou finir par un intervalle, comme { $range } ; écrivez l’un des deux
expression-product = { $word } multiplie ou divise par une lettre, ce que seul un nombre peut faire ; si c’est un mot, écrivez une seule lettre
expression-power = { $word } contient une puissance ou une racine, ce qui n’est pas admis ; écrivez une expression comme 2x + 3
expression-bars = { $word } contient une barre, et les valeurs absolues ne sont pas admises
expression-word = { $word } n’est ni un nombre ni une expression à lettres seules ; écrivez par exemple 7, -0.5, 1/3 ou 2x + 3
grid-sign = { $word } est un signe, pas une case ; donnez seulement les cases, dans leur ordre, et collez le moins à son nombre
line-one-cell = chaque ligne n’a qu’une case, comme { $word } ; mettez des espaces ou des signes entre les cases, ou citez le nom dans `cells`
line-bare-total = `{ $word }` peut être le total de cette ligne ou le nom d’une case ; écrivez `= { $word }`, ou citez le nom dans `cells`
limit-equations = avec des équations ou des expressions, la limite est de { $listed } cases avec une liste, ou { $most } avec des nombres quelconques
note-not-usual = il n’y a pas de solution avec 1 à { $count }, donc tous les nombres sont permis
request-endless = les nouveaux défis demandent des nombres qui ont une fin, comme 1..20
