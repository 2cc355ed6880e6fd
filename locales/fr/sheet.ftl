label-name = Prénom
label-date = Date
label-sum = { $multiplies ->
    [yes] Produit
   *[no] Somme
}
label-answers = Corrigé
sheet-version = Fiche { $version }
sheet-level = Niveau { $level }
sheet-level-version = Niveau { $level }, fiche { $version }
sheet-example = Exemple : { $sum }
key-page = Page { $page }
key-others = { $count ->
    [one] Le défi { $numbers } a
   *[other] Les défis { $numbers } ont
} aussi d’autres solutions.
spoken-figure = Une figure avec les lignes { $lines }. Dedans, { $held }.
spoken-empty = { $cell } est vide
listed-makes = donne { $total }
listed-loose = sur aucune ligne :
open-endless = Avec des nombres quelconques, il y a une infinité de solutions. En voici une.
open-all = { $count ->
    [one] Il n’y a au fond qu’une seule solution.
   *[other] Il y a { $count } solutions différentes, et les voici toutes.
} { open-sameness }
open-some = Il y a { $all } solutions différentes ; en voici { $count }. { open-sameness }
open-uncounted = Solutions différentes montrées : { $count }. Il peut y en avoir bien d’autres. { open-sameness }
open-sameness = { $drawing ->
    [yes] Tourner ou retourner une solution n’en fait pas une nouvelle.
   *[no] Réarranger une solution en laissant à chaque ligne ses nombres n’en fait pas une nouvelle.
}
steps-out-of-time = Le temps s’est écoulé avant la fin du raisonnement.
undrawn-no-picture = { $flags ->
    [yes]
        cette figure n’a pas de dessin ; montrez où vont ses cases en ajoutant ceci au fichier, avant [clues] :

        picture = """
        { $example }
        """
   *[no] cette figure ne dit pas où vont ses cases ; déplacez-en une dans le dessin de « Ma propre figure »
}
picture-and-more = (et les autres cases)
undrawn-wide = cette figure est trop grande pour être lisible : la limite est de { $most } cases en largeur ou en hauteur
undrawn-lines = cette figure est trop grande pour être lisible : la limite est de { $most } lignes
undrawn-bent = cette figure est trop grande pour être lisible : la limite est de { $most } lignes non droites, avec { $cells } cases en tout
undrawn-crowded = cette figure tient de 1 à { $most } fois sur une page, avec le minimum de { $width } mm par case
undrawn-page = ce défi est trop grand pour une page : le minimum est de { $width } mm par case
undrawn-heading = le titre, la consigne ou les libellés sont trop longs : la limite est de 20 lignes, et d’un ou deux mots par libellé
undrawn-buttons = une page a un bouton par nombre, et la limite est de 1 000 nombres différents
undrawn-character = { $flags ->
    [yes] une fiche ne peut pas imprimer `{ $character }` (U+{ $code }) ; elle connaît les alphabets latin, grec et cyrillique, et une page .html toutes les écritures
   *[no] une fiche ne peut pas imprimer { $character } ; retirez-le du titre ou de la consigne
}
undrawn-nothing = une fiche ou une page demande au moins un défi
undrawn-foreign = la solution ne résout pas ce défi
undrawn-writer = le fichier n’a pas pu être créé : { $detail }
graded-puzzles = { $count } { $count ->
    [one] défi { grade }
   *[other] défis { grade }s
}
short-no-more = { $count ->
    [0] il n’y a ici aucun défi { grade }
   *[other] il n’y a ici que { graded-puzzles }
} ; essayez { $changes }
short-no-start = il n’y a aucune solution d’où partir, car { $reason } ; essayez d’autres nombres, d’autres données ou une autre somme
short-list = aucune solution ne prend ses { $count } nombres dans cette liste sans répétition, car { $reason } ; essayez { change-list }
short-different = un défi par difficulté a de petits entiers tous différents, et ici aucune solution n’en a ; { $flags ->
    [yes] essayez --level 1, ou donnez les nombres avec --from
   *[no] essayez des niveaux, ou d’autres nombres
}
short-gave-up = la recherche a été abandonnée après { graded-puzzles }, mais il peut y en avoir d’autres ; essayez { $changes }
short-stopped = { $why }, après { graded-puzzles }
short-part = pour { $puzzle }, { $reason }
short-and = { $others } ; et { $last }
own-figure = une figure de { cells }
change-figure = une figure plus grande
change-grade = { $flags ->
    [yes] une autre --difficulty
   *[no] une autre difficulté
}
change-fixed = { $flags ->
    [yes] sans --sum ni --clues
   *[no] sans somme ni données dans le fichier
}
change-shown = { $flags ->
    [yes] sans --show-sum
   *[no] la somme selon la difficulté
}
change-vary = { $flags ->
    [yes] --vary-numbers
   *[no] d’autres nombres à chaque fois
}
change-list = { $flags ->
    [yes] un --from plus long
   *[no] d’autres nombres
}
plan-large = une fiche par niveaux accepte des figures de { $most } cases au plus
plan-levels = les niveaux sont 1, 2 et 3
plan-range = { $figure } ne tient pas dans les nombres jusqu’à { $within } ; il faut au moins { $flags ->
    [yes] --within { $least }
   *[no] { $least }
}
plan-range-least = { $figure } ne tient pas jusqu’à { $within } ; il faut au moins { $least }
plan-range-wider = { $figure } ne tient pas jusqu’à { $within } ; jusqu’à { $wider }, cela fonctionne
plan-both = `{ $word }` est à la fois demandé et exclu ; retirez l’un des deux
plan-carry = la retenue ne vaut que pour additionner des entiers, ou des décimaux à quatre chiffres au plus, non négatifs ; retirez ce choix
plan-traits-none = avec ces nombres, { $figure } n’a aucun défi pour { $flags ->
    [yes] { $asked }
   *[no] ce qui est demandé ou exclu
} ; { $advice }
plan-traits-unfound = aucun défi de { $figure } n’a été trouvé pour { $flags ->
    [yes] { $asked }
   *[no] ce qui est demandé ou exclu
}, mais il peut en exister ; { $advice }
works-from = cela fonctionne avec { $flags ->
    [yes] --from={ $from }
   *[no] les nombres { $from }
}
works-within = cela fonctionne { $flags ->
    [yes] avec --within
   *[no] jusqu’à
} { $within }
works-any = cela fonctionne avec { $flags ->
    [yes] --numbers any
   *[no] des nombres quelconques
}
works-without = cela fonctionne sans la condition sur `{ $word }`
works-unknown = demandez moins, ou essayez d’autres nombres
works-unknown-level = essayez d’autres nombres, ou un autre { $flags ->
    [yes] --level
   *[no] niveau
}
order-twins = { $count ->
    [one] 1 défi a
   *[other] { $count } défis ont
} les mêmes nombres qu’un défi d’une autre figure, et un élève peut donc copier ; pour l’éviter, créez chaque figure à part, avec sa propre graine
order-version-run = { $versions ->
    [one] la fiche { $first } en a
   *[other] les fiches { $first } à { $last } en ont
} { $count }
order-versions-short = il manque des défis à certaines fiches : { $runs }
order-versions-even = par niveaux, toutes les fiches ont la même longueur{ $flags ->
    [yes] , comme avec `{ $command }`
   *[no] {""}
}
unit-unfit = une unité a de 1 à { $most } caractères et ne commence pas comme un nombre
unit-products = une unité ne va pas avec des lignes qui se multiplient, car un produit a une autre unité que ses facteurs
word-unknown = { $word } est inconnu ici
word-unknown-among = { $word } est inconnu ici ; écrivez { $words }
booklet-line = { $input }, ligne { $line } : { $message }
booklet-empty = ce livret n’a aucune fiche ; commencez chacune par une ligne [[sheet]]
booklet-header = commencez chaque fiche par une ligne [[sheet]], avec deux crochets de chaque côté
booklet-long = un livret a au plus { $most } fiches
booklet-figures = il faut les figures de cette fiche, comme figures = ["pyramid:3"] ; avec `puzzles`, une seule
booklet-text = il faut ici un nombre, ou un texte entre guillemets
booklet-whole = donnez un nombre entier de { $least } à { $most }
booklet-labels = donnez quatre mots, pour Nom, Date, Somme et Réponses
booklet-open = le défi { $number } a plusieurs solutions, et le corrigé le dit
booklet-no-files = l’application ne peut pas ouvrir { $name } ; mettez son texte dans la clé `file` de cette fiche
plan-wide = { $figure } accepte au plus { $most } nombres différents ; réduisez { $flags ->
    [yes] --within ou --denominator
   *[no] le domaine numérique
}
plan-few = { $figure } a { cells }, et il y a trop peu de nombres dans le domaine ; { $flags ->
    [yes] donnez un --from plus long ou un --within plus grand
   *[no] choisissez un domaine plus grand
}
plan-denominator = certains nombres ne s’écrivent pas sur { $denominator } ; il faut au moins { $flags ->
    [yes] --denominator { $needed }
   *[no] { $needed }
}
plan-sum-shown = les niveaux 1 et 2 montrent toujours la somme ; { $flags ->
    [yes] retirez --show-sum no, ou choisissez --level 3
   *[no] montrez-la, ou choisissez le niveau 3
}
plan-give-all = avec --give, il ne reste rien à compléter dans { $figure } ; nommez moins de cases
plan-give-free = les cases de --give ne peuvent pas fixer une seule solution pour { $figure } ; donnez-en au moins { $count } de plus
plan-give-open = les cases de --give ne fixent jamais une seule solution pour { $figure } ; donnez-en plus, ou d’autres
plan-no-level = { $figure } n’a aucun défi de niveau { $level }, car { $level ->
    [1] ses données ne laissent aucune case à trouver ainsi
    [2] aucune case pouvant rester vide ne demande plus que le niveau 1
   *[3] avec ces nombres, on résout case par case tout défi qui a une seule solution
} ; choisissez un autre { $flags ->
    [yes] --level
   *[no] niveau
} ou une autre figure
plan-none-found = aucun défi de niveau { $level } n’a été trouvé pour { $figure }, mais il peut y en avoir ; { $advice }
plan-none-given = aucun défi à solution unique n’a été trouvé pour { $figure }, mais il peut y en avoir ; essayez d’autres nombres, ou plus de cases dans --give
plan-different = une fiche demande des nombres différents dans toutes les cases, et { $figure } ne peut pas en avoir dans cet intervalle : { $reason }
plan-stopped = { $why }, après { $count } { $count ->
    [one] défi
   *[other] défis
}
plan-shared = trop peu de défis différents ont été trouvés, donc { $count ->
    [one] 1 figure
   *[other] { $count } figurent
} aussi dans une fiche précédente ; des nombres ou une figure plus grands en donnent davantage
plan-repeated = trop peu de défis différents ont été trouvés, donc { $count ->
    [one] 1 en répète
   *[other] { $count } en répètent
} un autre de la même fiche ; des nombres ou une figure plus grands en donnent davantage
plan-clash = { $flag } ne va pas avec { $other } ; retirez l’un des deux
plan-mix = --mix met plusieurs niveaux sur une fiche ; indiquez-les, comme dans --level 1,2
sheet-example-steps = Exemple (1) : { $sum }
sheet-week = Semaine { $week }
sheet-large = gros caractères
sheet-contents = { $title } : Sommaire
key-also = { $served } ; aussi page { $page } ({ $title }{ $large ->
    [yes] , { sheet-large }
   *[no] { "" }
})
