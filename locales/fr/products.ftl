operator = { $multiplies ->
    [yes] ×
   *[no] +
}
operated = { $others } { operator } { $last }
product-title = { $family ->
    [pyramid] Pyramide de multiplications
    [bond] Facteurs et produits
    [grid] Grille de multiplications
    [table] Table de multiplication
    [equal] Produits égaux
   *[other] { $usual } : multiplier
}
product-demand = { $family ->
    [pyramid] chaque brique soit le produit des deux du dessous
    [arithmagon] chaque carré soit le produit des deux ronds voisins
    [fields] chaque carré soit le produit des deux zones voisines
    [bond] le produit des parties donne le tout, au-dessus
    [grid] le produit de chaque ligne et de chaque colonne donne le nombre qui la suit
    [table] chaque case soit le produit des en-têtes de sa ligne et de sa colonne
    [square] chaque ligne, colonne et diagonale, en multipliant, donne { $sum }
    [semimagic] chaque ligne et chaque colonne, en multipliant, donne { $sum }
    [pandiagonal] chaque ligne, colonne et diagonale, même brisée, donne en multipliant { $sum }
    [cube] chaque ligne, colonne, pilier et grande diagonale, en multipliant, donne { $sum }
    [rings] les nombres de chaque anneau, multipliés, donnent { $sum }
    [venn] les quatre nombres de chaque cercle, multipliés, donnent { $sum }
    [wheel] chaque ligne droite qui passe par le centre, en multipliant, donne { $sum }
   *[other] chaque ligne droite, en multipliant, donne { $sum }
}
extreme-product = { $rule ->
    [min] , le plus petit possible
    [max] , le plus grand possible
   *[any] { "" }
}
extreme-nudge = { $least ->
    [yes] , les plus petits possible
   *[no] , les plus grands possible
}
rule-positive = { $rule } Utilise des nombres positifs.
product-zero = 0 est refusé quand les lignes multiplient, car il masque toutes les autres cases de ses lignes
product-negative = une liste pour des lignes qui multiplient prend des nombres positifs, et non { $number } ; avec des nombres quelconques, une donnée peut être négative
product-extreme = un produit minimal ou maximal demande une liste de nombres
product-mixed = un défi ne peut pas à la fois additionner et multiplier ; écrivez toutes les lignes avec + ou toutes avec ×, ou sans signe et avec `times = true`
product-cell-and-number = le produit d’une ligne est un nombre ou une case, pas les deux ; donnez au nombre sa propre case, avec une donnée
product-question = quand les lignes multiplient, une question porte sur une seule case
limit-products = quand les lignes multiplient, la limite est de { $numbers } nombres dans la liste, ou de { $cells } cases avec des nombres quelconques
limit-factoring = { $number } est trop grand pour être vite factorisé : la limite est 100 000 000 pour ce qui reste sans ses facteurs premiers jusqu’à 10 000
limit-primes = ces nombres ont trop de facteurs premiers différents, au-delà de la limite pour des lignes qui multiplient ; prenez-en moins, par exemple de 1 à 60
plan-products = les défis dont les lignes multiplient ont des niveaux, et non des degrés ; { $flags ->
    [yes] prenez --level au lieu de --difficulty
   *[no] réglez la difficulté par niveau et domaine
}
plan-negative-factors = { $figure } se construit avec des facteurs positifs ; les négatifs demandent une figure dont les cases sont des produits, comme une pyramide
plan-no-zero = 0 a été retiré des facteurs, car il masque toutes les autres cases de ses lignes
plan-positive = certains défis auraient deux solutions avec des négatifs, car une racine a deux signes ; ceux-là ont des nombres positifs, et leur règle le dit
product-gap = dans { $line }, { $cell } vaudrait { $worked }, qui ne fait pas partie des nombres
product-lone-prime = seul { $number } a le facteur { $prime }, donc les lignes qui le contiennent l’auraient, et pas les autres
product-sizes = en multipliant certaines lignes et en divisant par d’autres, il reste deux nombres différents qui devraient être égaux
product-signs = aucun choix de signes ne convient à toutes les lignes, alors que les valeurs absolues conviendraient
product-roots = seules des racines comme √2 conviendraient, et ce ne sont ni des entiers ni des fractions
product-root = { $power } devrait valoir { $made }, donc { $cell } serait une racine, et non un entier ou une fraction
product-fault-line = { CAPITAL($line) } donne { $worked }, et non { $total }, { $source }.
product-source-line = ce que donne { $line }
product-source-given = le produit demandé
product-full = { CAPITAL($line) } n’a plus de case vide, donc le produit est { $worked }.
product-of = { $cell } est le produit de { $cells } : { $worked }.
product-line-must = { CAPITAL($line) } doit donner { $total } en multipliant.
product-cells-must = { $cells }, multipliés, doivent donner le { $total } écrit en { $cell }.
product-factor = Le { $value } doit aller quelque part, et il n’est encore un facteur qu’ici : { $lines }.
product-middle = Le produit vaut toujours { $power }. Pourquoi ? Les { $lines } lignes qui passent par { $cell } contiennent la même chose que { $apart } lignes parallèles, et { $power } en plus.
product-is = Donc le produit est { $worked }.
product-root-is = Comme { $worked }, { $cell } vaut { $value }.
product-built = Le { $value } écrit en { $whole } vaut { $factors } : { $cell } est facteur { $often }, une par chemin vers { $whole }.
product-ring = Multiplie ces produits : { $worked }. On y trouve { $cells } deux fois. Comme { $squared }, leur produit est { $root }.
product-ring-rest = { $others } vaut { $made }, donc { $cell } vaut { $worked }.
product-either-sign = L’autre signe conviendrait aussi ; nous choisissons celui-ci.
product-this-sign = L’autre signe ne convient pas aux autres lignes.
ask-times-what = { $factors } fois combien font { $total } ?
ask-factor = Quel facteur manque pour faire { $total } ?
ask-product = Que trouves-tu en multipliant les nombres ?
ask-divides = Lequel ne divise que quelques-uns des produits ?
ask-factors = Quels facteurs peuvent donner les produits de ses lignes ?
ask-power = Comment obtenir le produit d’une ligne avec cette seule case ?
ask-ring = En multipliant les produits autour, combien de fois chacun est-il facteur ?
product-expression = les expressions et les équations ne vont pas avec des lignes qui multiplient
product-fault-zero = { CAPITAL($cell) } vaut 0, ce qui est exclu quand les lignes multiplient.
product-common = { $cell } divise à la fois { $one } et { $other } ; essaie donc { $factors }, jusqu’à ce que les deux autres fassent { $third }.
product-common-works = { $value } convient : { $first } et { $second }, et { $worked }.
plan-tables = les tables de multiplication demandent une liste comme 2,5,10 et la figure bond:2 ou table:RxC, sans données, nombres ni `with`
plan-no-facts = la table de { $number } n’a aucun produit dans ce domaine
