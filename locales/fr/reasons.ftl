proof-search = une recherche complète n’en a trouvé aucune
proof-clues = { $copies ->
    [0] la donnée { $cells } = { $value } ne fait pas partie des nombres
    [1] les données utilisent deux fois le { $value }, en { $cells }
   *[other] les données placent le { $value } en { $cells }, mais il ne peut servir que { $copies } fois
}
proof-full-line = { $line } donne { $worked }, et non { $total }
proof-own-total = { $bound }, mais son total est { $total }
proof-other-sum = { $known }, et non { $sum }
proof-but = { $one }, mais { $other }
proof-out-of-reach = la somme { $sum } est hors d’atteinte, car { $bound }
proof-not-zero = { $leaves }, ce qui devrait donner 0 mais donne { $total }
proof-equal = { $adding }, on voit qu’il faudrait le même nombre en { $cells }
proof-equal-by-total = tous les nombres donnent { $total } ; avec cela, { $adding }, on voit qu’il faudrait le même nombre en { $cells }
proof-least = La somme ne peut pas être plus petite, car { $bound }.
proof-greatest = La somme ne peut pas être plus grande, car { $bound }.
lines-sharing = { $count ->
    [one] les lignes qui ont la somme commune (il n’y en a qu’une)
   *[other] { $others ->
        [yes] les { $count } lignes qui ont la somme commune
       *[no] les { $count } lignes réunies
    }
}
lines-counted = les { $count } { kind-of-lines }
lines-between = { $count } lignes (la première est { $first }, la dernière { $last })
adding-up = en additionnant { $added }
adding-and-taking = en prenant { $added } moins { $taken }
leaves = { $adding }, { $what ->
    [clues] il ne reste que des données
    [added] il reste chaque nombre libre { $often }{ and-clues }
   *[taken] il reste chaque nombre libre retiré { $often }{ and-clues }
}{ $totals ->
    [yes] , moins les totaux des lignes
   *[no] { "" }
}
and-clues = { $clues ->
    [yes] { " " }et quelques données
   *[no] { "" }
}
known-full = { $line } n’a plus de trou et donne { $sum }
known-cover = { $count ->
    [one] { $lines } contient chaque nombre { $often }, donc la somme est { $sum }
   *[other] { $lines } contiennent chaque nombre { $often }, donc la somme est { $sum }
}
known-leaves = { $leaves }, donc la somme est { $sum }
the-multiples = { $whole ->
    [yes] des nombres entiers
   *[no] des multiples de { $step }
}
cannot-make = { the-multiples } ne peuvent pas donner { $sum }
cannot-make-that = { the-multiples } ne peuvent pas donner cela
cannot-divide = { $total } n’est pas divisible par { $by }
gap-foreign = { $line } demanderait { $needed } en { $cell }, qui ne fait pas partie des nombres
gap-used = { $line } demanderait { $needed } en { $cell }, qui est déjà en { $holder }
misses-line = ce que peut donner { $line } va de { $step } en { $step } à partir de { $least }, et saute { $sum }
misses-total = { $lines } donneraient { $needed }, mais leur total va de { $step } en { $step } à partir de { $least }, et { $gap } n’est pas divisible par { $step }
misses-parity = en additionnant { $lines }, on compte chaque case vide un nombre pair de fois, donc on obtient { $kind ->
    [even] un nombre pair
    [odd] un nombre impair
    [multiple] un multiple de { $modulus }
   *[other] { $remainder } de plus qu’un multiple de { $modulus }
} et non { $needed }
at-extreme = { $least ->
    [yes] au moins
   *[no] au plus
}
bound-line = { $line } donne { at-extreme } { $worked }
bound-outlier = la ligne qui contient { $value } donne { at-extreme } { $worked }
bound-apart = { $lines } contiennent { $count } des nombres, qui donnent { at-extreme } { $total }, donc la somme est { at-extreme } { $sum }
bound-total = { $lines } donnent { at-extreme } { $total }, donc la somme est { at-extreme } { $sum }
stopped-time = le temps s’est écoulé avant la fin
stopped-cancelled = le calcul a été arrêté
stopped-effort = la recherche demandait plus d’effort que permis
stopped-infinite = il y a une infinité de solutions
stopped-size = une valeur de la solution, mise au même dénominateur que les autres, dépasse la limite de 10^14
fault-line = { CAPITAL($line) } donne { $worked }, soit { $by } de { $more ->
    [yes] plus
   *[no] moins
} que { $total }, { $source }.
source-own = son total
source-given = { $rule ->
    [min] la plus petite somme possible
    [max] la plus grande somme possible
   *[any] la somme demandée
}
source-line = ce que donne { $line }
source-lines = ce que donnent chacune { $count } autres lignes
fault-clue = { $cell } vaut { $value }, mais la donnée est { $clue }.
fault-zero = Le 0, en { $cells }, ne fait pas partie des nombres ; une case vide s’écrit _.
fault-too-often = { $copies ->
    [0] Le { $value }, en { $cells }, ne fait pas partie des nombres.
    [1] Le { $value } est répété, en { $cells } ; il ne peut servir qu’une fois.
   *[other] Le { $value } est trop répété, en { $cells } ; il ne peut servir que { $copies } fois.
}
fault-other-numbers = { $full ->
    [yes] Chaque ligne donne { $sum }
   *[no] Aucune ligne complète n’est fausse
}, mais ce ne sont pas les nombres de 1 à { $count }{ $reuse ->
    [yes] { "" }
   *[no] , une fois chacun
} : il y a { $held }.{ $zero ->
    [yes] { " " }Une case vide s’écrit _.
   *[no] { "" }
}
value-in-cell = { $value } dans { $cell }
fault-repeated = { $count ->
    [one] Le { $values } est répété.
   *[other] { $values } sont répétés.
}
fault-missing = { $count ->
    [one] Il manque le { $values }.
   *[other] Il manque { $values }.
}
fault-dead-end = On ne peut pas finir ainsi : { $reason }.
fault-dead-end-searched = On ne peut pas finir ainsi : une recherche complète n’a trouvé aucun moyen.
fault-other-size = Cette réponse est celle d’un autre défi : leurs nombres sont trop éloignés pour être comparés.
fault-other-puzzle = Cette réponse est celle d’un autre défi : elle a { $values } pour { cells }.
proof-letters = { $equations ->
    [yes] aucun nombre ne vérifie à la fois toutes ses lignes et ses équations
   *[no] aucune valeur de ses lettres ne convient à toutes les lignes
}
proof-floor = aucun entier à partir de { $floor } ne convient à toutes les lignes
stopped-unbounded = les nombres sont sans fin et nous n’avons pas trouvé de borne aux cases, donc nous ne pouvons pas parcourir toutes les solutions ; ajoutez une donnée ou une somme qui les borne
fault-total-cell = { CAPITAL($cell) } vaut { $total }, mais { $worked }.
fault-dead-end-lines = On ne peut pas compléter : quoi qu’on mette dans les cases vides, une ligne est fausse.
follow-cell = Avec tes nombres, { $cell } vaut { $worked }.
follow-letter = { CAPITAL($cell) } indique que { $letter } vaut { $value }.
follow-equation = L’équation { $equation } indique alors que { $cell } vaut { $value }.
follow-holds = Donc { $written } vaut { $worked }, mais { $cell } lui donne { $total }.
follow-line = { CAPITAL($line) } fait { $worked }, et non { $total }.
follow-sides = Dans { $equation }, tes nombres font { $worked } à gauche, mais { $total } à droite.
ask-change = Lequel de tes nombres changerais-tu ?
ask-first = Que corrigerais-tu en premier ?
ask-clue = Peux-tu remettre le nombre donné ?
ask-allowed = Quels nombres peux-tu encore utiliser ?
ask-one-number = Quel nombre unique { $letter } pourrait-il valoir partout ?
ask-again = Peux-tu relire l’énoncé ?
the-top-cell = la case du haut
the-cell-of = { $rank ->
    [only] la case
    [first] la case de gauche
    [last] la case de droite
    [middle] la case centrale
   *[nth] la case { $nth }
} { $row }
of-row = { $rank ->
    [first] de la rangée du haut
    [last] de la rangée du bas
    [middle] de la rangée du milieu
   *[nth] de la rangée { $nth }
}
the-alike = la lettre { $letter }
follow-letter-again = Mais { $cell } indique que { $written } vaut { $total }, et non { $worked }.
