step-full-line = { CAPITAL($line) } n’a plus de case vide et donne { $worked }.
step-but-total = Mais son total est { $total }.
step-but-sum = Mais la somme doit être { $sums }.
step-so-sum = Donc la somme est { $sum }.
step-total-of = { $cell } est la somme de { $cells } : { $worked }.
step-same-letter = La même lettre désigne le même nombre, donc ce { $letter } vaut aussi { $value }.
step-total-of-gap = { $cell } est la somme de { $cells }, donc { $gap } vaut { $worked }.
step-line-must = { CAPITAL($line) } doit donner { $total }.
step-line-must-so = { CAPITAL($line) } doit donner { $total }, donc { they-make }.
step-cells-must = { $cells } doivent donner le { $total } écrit en { $cell }.
step-cells-must-so = { $cells } doivent donner le { $total } écrit en { $cell }, donc { they-make }.
they-make = { $count ->
    [one] { $names } vaut { $worked }
   *[other] { $names } font { $worked }
}
step-pairs = Chaque paire opposée, avec { $centre } entre les deux, fait { $worked }.
step-pair = { $cell } est en face de { $partner } : { $worked }.
step-compare = { CAPITAL($one) } et { $other } partagent { $shared }, donc leurs restes sont égaux : { $worked }.
step-rest-of = Dans { $line }, le reste fait alors { $worked }.
step-but-rest = Mais le second reste fait { $worked }.
step-so-cell = Donc { $cell } vaut { $worked }.
odd-or-even = { $odd ->
    [yes] impair
   *[no] pair
}
step-parity = C’est { odd-or-even }.
cell-parity = { $cell } est { odd-or-even }
step-parity-so = { parity-opening } { $known }, donc { $cell } doit être { odd-or-even }.
step-parity-fails = { parity-opening } { $known }, ce qui donne au contraire un nombre { odd-or-even }.
parity-opening = { $recalled ->
    [yes] Ainsi,
   *[no] Avec les nombres qui restent,
}
step-last-number = Il ne reste que le { $value }, donc il va en { $cell }.
step-last-candidate = Parmi les nombres possibles en { $cell }, un seul est encore libre.
step-no-candidate = Parmi les nombres possibles en { $cell }, aucun n’est encore libre.
step-must-go = { $count ->
    [one] Le { $value } doit aller quelque part.
   *[other] Le { $value } doit servir encore { $count } fois.
}
step-must-go-elsewhere = { $count ->
    [one] Le { $value } doit aller quelque part, et on a vu qu’il ne peut pas aller en { $cells }.
   *[other] Le { $value } doit servir encore { $count } fois, et on a vu qu’il ne peut pas aller en { $cells }.
}
other-cells = ailleurs encore
step-too-few-cells = Il reste trop peu de cases.
step-ruled-out = Mais on a vu que { $cell } ne peut pas valoir { $value }.
step-already-used = Mais le { $value } est déjà en { $cell }.
step-not-a-number = Mais { $value } ne fait pas partie des nombres.
cell-is = { $cell } vaut { $value }
sum-is = la somme est { $sum }
sum-only = la somme ne peut être que { $sums }
cells-only = { $cells } ne { $count ->
    [one] peut
   *[other] peuvent
} valoir que { $values }
cells-not = { $cells } ne { $count ->
    [one] peut
   *[other] peuvent
} pas valoir { $values }
cell-exhausted = tous les nombres possibles en { $cell } sont pris
values-run = un nombre de { $first } à { $last }
values-between = l’un des { $count } nombres possibles entre { $first } et { $last }
step-remember = Rappelle-toi : { $facts }.
step-know = On sait que { $facts }.
step-put-in = Écris les nombres que l’on connaît.
step-so = Donc { $facts }.
ways-opening = { $source ->
    [recalled] Alors,
    [all] Avec nos nombres,
   *[left] Avec les nombres qui restent,
}
ways-order = { $ordered ->
    [yes] { " " }pour { $cells }
   *[no] { "" }
}
step-no-way = { ways-opening } c’est impossible.
step-ways = { $count ->
    [one] { ways-opening } la seule façon{ ways-order } est { $ways }.
   *[other] { ways-opening } les seules façons{ ways-order } sont { $ways }.
}
step-many-ways = { ways-opening } il y a { $count } façons{ ways-order }, comme { $ways }.
step-try-each = { ways-opening } cherche lesquels laissent un reste impossible à faire.
step-smallest = Mais même les plus petits nombres qui restent font { $worked }.
step-largest = Mais les plus grands nombres qui restent ne font que { $worked }.
step-same-sum = { CAPITAL($one) } et { $other } ont la même somme, donc { balance }.
step-sharing = { CAPITAL($one) } et { $other } partagent { $shared }, donc { balance }.
balance = { $left } fait autant que { $right }
step-add = Additionne { $added }.
step-add-and-take = Additionne { $added }, puis retire { $taken }.
lines-of-kind = { $count ->
    [2] les deux { kind-of-lines }
   *[other] les { $word } { kind-of-lines }
}
lines-through = les { $word } lignes qui passent par { $cell }
lines-from-to = { $word } lignes (la première est { $first }, la dernière { $last })
step-uses = Tu comptes ainsi chaque nombre { $often }.
uses-once-more = { $before }, et { $cells } une fois de plus
uses-more = { $before }, et { $cells } { $word } fois de plus
uses-not = { $before }, mais pas { $cells }
uses-less = { $before }, mais { $cells } seulement { $often }
uses-negative = { $before }, mais tu retires { $often } { $cells }
step-all-numbers = Tous les nombres ensemble font { $total }.
step-drops-out = Une case que l’on ajoute puis retire disparaît.
step-own-totals = Leurs propres totaux donnent { $worked }.
step-so-balance = Donc { balance }.
step-so-makes = Donc { $cells } fait { $total }.
step-third = Donc la somme est { $product } : { $cell } vaut le tiers de la somme.
step-sums-make = { $count ->
    [one] Donc la somme est { $made }.
   *[other] Donc { $word } sommes font { $made }.
}
step-must-be = Donc { $cells } doit valoir { $worked }.
step-must-make = Donc { $cells } doit faire { $worked }.
part-and-sum = { $cells } ({ $part })
step-differ = Mais { $one } n’est pas égal à { $other }.
step-odd-total = Mais c’est impair, et le double d’un nombre entier est pair.
step-no-number = Mais aucun des nombres ne convient.
step-divide = { $cell } vaut { $worked }.
step-divide-part = { CAPITAL($cell) } vaut { $worked }.
total-is-sum = la somme
total-is-one-of = { $count ->
    [one] la somme, qui est { $sums }
   *[other] { $count } fois la somme, qui est { $sums }
}
total-is-even = pair, pour être partagé en parts égales
total-is-multiple = un multiple de { $step }, pour être partagé en parts égales
step-but-not = Mais { $worked } n’est pas { $condition }.
step-sum-is = Donc la somme est { $sum }.
step-that-is = Le total est { $worked }, donc la somme est { $sum }.
step-no-cases = Mais aucun choix de nombres en { $cells } ne convient.
step-cases = Essaie chaque nombre en { $cells } : cela ne marche que pour { $cases }.
step-many-cases = Essaie chaque nombre en { $cells } : certains conviennent, comme dans { $cases }.
step-divide-for-sum = Divise pour trouver la somme : { $sums }.
step-extremes = Avec les plus petits nombres, { $cells } font { $least }, et avec les plus grands, { $most }.
step-runs = Donc le total va de { $low } à { $high }.
step-runs-in-steps = Donc le total va de { $low } à { $high }, de { $step } en { $step }.
step-it-must = Le total doit être { $condition }.
step-no-total = Aucun total ne convient.
step-hold = Les nombres font { $total }, et { $lines } utilisent ensemble chaque nombre { $often }.
step-lines-and-numbers = Ensemble, { $lines } font { $made }. Les nombres font { $numbers }.
step-lines-and-rounds = Ensemble, { $lines } font { $made }. Compter chaque nombre { $often } donne { $numbers }.
step-numbers-make = Les nombres font { $worked }.
step-extra-twice = { $count ->
    [one] On ne compte deux fois que { $cells }, qui vaut donc la différence : { $worked }.
   *[other] On ne compte deux fois que { $cells }, qui font donc la différence : { $worked }.
}
step-extra = La différence, { $worked }, vient de ce que l’on compte { $counted }.
counted-more = { $count ->
    [1] { $cells } une fois de plus
   *[other] { $cells } { $word } fois de plus
}
counted-so-often = { $cells } { $often }
step-leaves = Il reste { $worked } pour { $cells }.
step-built = On obtient { $whole }, qui vaut { $value }, à partir de { $cells }.
step-built-empty = On obtient { $whole } à partir de { $cells }.
step-in-both = { $cell } entre à la fois dans { $above }, et compte donc deux fois.
step-counting = On compte ainsi { $counted }.
step-paths = Chaque case compte une fois par chemin qui monte vers { $whole } : { $counted }.
multiple-of = { $count ->
    [2] le double de { $cell }
    [3] le triple de { $cell }
   *[other] { $often } { $cell }
}
step-at-least = Donc, même avec les plus petits nombres, { $cell } vaut { $worked }. Mais notre plus grand nombre est { $largest }.
step-ring-pair = { $names } font { $worked }.
step-ring = Additionne ces totaux : { $worked }. Tu comptes ainsi { $cells } deux fois, donc ensemble ils font { $half }.
step-ring-rest = { $others } font { $made }, donc { $cell } vaut { $worked }.
step-middle = La somme vaut toujours { $times } fois { $cell }.
step-middle-why = Pourquoi ? Ses { $lines } lignes contiennent la même chose que { $apart }, et { $name } { $word } fois de plus.
step-letter-sum = { CAPITAL($line) } montre que la somme est { $worked }.
step-equation = { CAPITAL($line) } donne l’équation { $equation }.
step-crossing = { $cell } est sur les deux lignes, et un seul nombre figure dans les sommes des deux.
step-start-shared = Commence par { $cells }, là où les lignes se rencontrent.
step-try = Essaie { $placed }.
step-try-with-sum = Essaie { $placed } : la somme est alors { $sum }.
step-try-sum = Essaie { $addends }.
step-each-needs = Il manque encore { $needed } à { $all ->
    [yes] chaque ligne
   *[no] chaque ligne incomplète
}.
step-pair-inwards = Associe le plus petit nombre qui reste au plus grand, et continue vers le milieu : { $pairs }.
step-pair-each = Place une paire sur chaque ligne.
step-all-ways = Il y a { $word } façons de faire { $sum } : { $ways }.
step-in-many-ways = { $count ->
    [one] { CAPITAL($word) } lignes passent par { $cells }. Seul le { $values } figure dans { $word } sommes, donc il va là.
   *[other] Par { $cells } passent chaque fois { $word } lignes. Parmi les autres nombres, seuls { $values } figurent dans { $word } sommes.
}
step-only = { $subject } peut seulement valoir { $values }.
step-only-part = { CAPITAL($subject) } peut seulement valoir { $values }.
step-suppose = Imagine que { $facts }.
step-fails = Cela ne marche pas.
step-all-fail = Aucun cas ne marche.
step-symmetric = Les façons qui échangent seulement des parties semblables de la figure se valent, donc on en essaie une de chaque sorte.
step-alike = Regarde la figure : chaque nombre est sur { $word } lignes, et deux lignes ont toujours exactement un nombre en commun.
step-no-line = Mais aucune ligne qui contient { $number } ne peut faire { $sum }.
step-lines-with = Une ligne qui contient { $number } et fait { $sum } ne peut être que { $sets }.
step-disjoint = Les { $word } lignes qui passent par { $number } ne doivent avoir aucun autre nombre en commun.
step-no-choice = Mais aucun choix n’y parvient.
step-case-count = Il reste { $count } cas.
step-no-further = Aucune ligne qui contient { $stuck } sans { $number } ne fait { $sum }.
step-further = Une ligne qui contient { $stuck } sans { $number } ne peut être que { $sets }.
step-suppose-lines = Imagine que les lignes qui passent par { $number } sont { $sets }. Il faut alors une autre ligne pour { $stuck }.
step-shares = { $set } { $count ->
    [0] ne partage rien
   *[other] partage { $shared }
} avec la { $nth ->
    [1] première
    [2] deuxième
    [3] troisième
   *[other] dernière
}.
step-choice-any = Ici, le choix est libre : { $subject } peut valoir n’importe quel nombre. Prenons { $value }.
step-searched = Nous n’avons pas de raison courte pour l’étape suivante. Une recherche complète montre que { $subject } doit valoir { $value }.
step-eliminated = Nous n’avons pas de raison courte pour l’étape suivante. En ajoutant et en retirant beaucoup de lignes, on voit que { $subject } doit valoir { $value }.
step-least-sum = { $multiplies ->
    [yes] Une recherche complète montre que le plus petit produit possible est { $sum }.
   *[no] Une recherche complète montre que la plus petite somme possible est { $sum }.
}
step-greatest-sum = { $multiplies ->
    [yes] Une recherche complète montre que le plus grand produit possible est { $sum }.
   *[no] Une recherche complète montre que la plus grande somme possible est { $sum }.
}
step-extreme-sum = La plus { $least ->
    [yes] petite
   *[no] grande
} somme est { $sum }. { $reason }
step-no-solution = Il n’y a donc pas de solution.
step-impossible = { CAPITAL($reason) }. Il n’y a donc pas de solution.
step-search-failed = Nous n’avons pas de raison courte ici. Une recherche de toutes les façons de compléter n’a trouvé aucune solution.
step-numbered = Étape { $number } sur { $count }. { $text }
outcome-graded = Ce défi a une seule solution. Il est { grade }.
outcome-beyond = Ce défi a une seule solution. Il est très difficile : les règles seules ne suffisent pas à le finir.
outcome-none = Ce défi n’a pas de solution.
outcome-several = Ce défi a plusieurs solutions, et les étapes en trouvent une. Chaque nombre essayé ici convient ; un autre pourrait te bloquer.
nudge = Regarde { $place }. { CAPITAL($question) }
nudge-extreme = { $multiplies ->
    [yes] Regarde les nombres. Lesquels donnent des produits égaux{ extreme-nudge } ?
   *[no] Regarde les cases où des lignes se croisent. Quels nombres faut-il y mettre pour que la somme soit { $least ->
        [yes] petite
       *[no] grande
    } ?
}
nudge-full = Toutes les cases sont remplies. Peux-tu vérifier chaque ligne ?
the-lines = les lignes { $lines }
several-lines = { $first } et ses voisines
the-numbers-left = les nombres qui restent
what = combien
ask-and-what = { $addends } font { $total } ?
ask-missing = Combien manque-t-il pour faire { $total } ?
ask-together = Combien font { $addends } ensemble ?
ask-total = Combien font ses nombres ensemble ?
ask-same-letter = Que t’apprend la même lettre ?
ask-gaps = Quels nombres pourraient la compléter ?
ask-unused = Quel nombre n’a pas encore servi ?
ask-candidates = Quels nombres peuvent encore y aller ?
ask-shared = Que reste-t-il si tu caches leurs cases communes ?
ask-one-place = Lequel n’a qu’une seule place possible ?
ask-try-each = Peu de nombres conviennent : que se passe-t-il si tu les essaies ?
ask-try = Quel nombre pourrais-tu essayer d’abord ?
ask-free = Ici, tout nombre convient : lequel choisis-tu ?
ask-parity = Quelles cases sont paires, lesquelles impaires ?
ask-pairs = Combien doit faire chaque paire opposée ?
ask-ways = De combien de façons peuvent-ils donner la somme ?
ask-how-often = En les additionnant, combien de fois compte chaque case ?
ask-all-numbers = Elles contiennent tous les nombres : combien fait chacune ?
ask-middle = Combien de fois ce nombre entre-t-il dans la somme ?
ask-built = Combien de fois cette case compte-t-elle en montant vers { $whole } ?
ask-made-of = Avec quelles cases obtient-on { $whole } ?
ask-write = Comment écrire ce qui manque avec { $letter } ?
ask-equation = Quelle équation obtiens-tu pour { $letter } ?
ask-crossing = Quel nombre pourrait être sur les deux ?
ask-pairing = Comment former des paires qui font autant ?
method-ways = { ways-opening } cherche les façons d’y arriver, et regarde ce qu’elles ont en commun.
method-cases = Essaie chaque nombre pour { $cells }.
method-try = Choisis des nombres pour { $cells }, et regarde si tu peux continuer.
method-free = Ici, le choix est libre : { $subject } peut valoir n’importe quel nombre.
method-same-letter = La même lettre désigne le même nombre.
method-last-number = Barre les nombres déjà pris. Celui qui reste va en { $cell }.
method-pairing = Associe le plus petit nombre qui reste au plus grand.
method-many-ways = { CAPITAL($word) } lignes passent par { $cells } : cherche un nombre qui figure dans { $word } sommes.
step-put = Écris { $placed }.
