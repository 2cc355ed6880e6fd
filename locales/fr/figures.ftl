the-line = la ligne { $cells }
the-ring = l’anneau { $cells }
the-circle = le cercle { $cells }
the-total-line = la ligne { $cells } = { $total }
the-row = la { $place ->
    [first] ligne du haut
    [last] ligne du bas
    [middle] ligne du milieu
   *[other] { nth } ligne
} ({ $cells })
the-column = la { $place ->
    [first] colonne de gauche
    [last] colonne de droite
    [middle] colonne du milieu
   *[other] { nth } colonne
} ({ $cells })
nth = { $place ->
    [n2] deuxième
    [n3] troisième
    [n4] quatrième
    [n5] cinquième
    [n6] sixième
    [n7] septième
    [n8] huitième
   *[middle] centrale
}
the-diagonal = la diagonale qui descend de la { left-or-right } ({ $cells })
the-side = le côté de { left-or-right } ({ $cells })
left-or-right = { $left ->
    [yes] gauche
   *[no] droite
}
kind-of-lines = { $kind ->
    [rows] lignes horizontales
    [columns] colonnes
    [diagonals] diagonales
   *[lines] lignes
}
repeated-line = { $often } { $line }
the-part = { $part ->
    [centre] le centre
    [top-brick] le sommet
    [whole] le tout
    [field] les zones
    [point] les pointes
    [crossing] les croisements
    [overlap] { $count ->
        [one] la zone commune
       *[other] les zones communes
    }
   *[corner] { $count ->
        [one] le coin
       *[other] les coins
    }
}
the-part-with-names = { $part } ({ $names })
the-base = le côté du bas ({ $cells })
in-cell = en { $cell }
in-part = { $part ->
    [centre] au centre
    [top-brick] au sommet
   *[other] dans { the-part }
} ({ $names })
value-in-place = { $value } { $place }
the-sum = la somme
family-title = { $family ->
    [wheel] Roue des nombres
    [polygon] Polygone magique
    [triangle] Triangle magique
    [star] Étoile magique
    [square] Carré magique
    [hexagon] Hexagone magique
    [cross] Croix magique
    [vee] V magique
    [rings] Anneaux magiques
    [semimagic] Carré semi-magique
    [pandiagonal] Carré magique pandiagonal
    [cube] Cube magique
    [pyramid] Pyramide additive
    [arithmagon] Arithmogone
    [bond] Décomposer les nombres
    [grid] Grille d’additions
    [fields] Zones de calcul
    [frame] Cadre magique
    [venn] Cercles magiques
    [equal] Sommes égales
    [table] Table d’addition
   *[mixed] Défis de nombres
}
family-name = { $family ->
    [wheel] Roue
    [polygon] Polygone
    [triangle] Triangle
    [star] Étoile
    [square] Carré
    [hexagon] Hexagone
    [cross] Croix
    [vee] V
    [rings] Anneaux
    [semimagic] Semi-magique
    [pandiagonal] Pandiagonal
    [cube] Cube
    [pyramid] Pyramide
    [bond] Parties et tout
    [grid] Grille
    [fields] Zones
    [frame] Cadre
    [venn] Cercles
    [table] Table
   *[arithmagon] Arithmogone
}
family-description = { $family ->
    [wheel] un tour et un centre, N cases en tout
    [polygon] S côtés de K cases
    [triangle] trois côtés de K cases
    [star] N pointes, quatre cases par ligne
    [square] lignes, colonnes et les deux diagonales
    [hexagon] un nid d’abeilles de N cases par côté
    [cross] une ligne et une colonne de K cases
    [vee] deux branches de K cases
    [rings] N anneaux enlacés
    [semimagic] lignes et colonnes seulement
    [pandiagonal] un carré, avec aussi ses diagonales brisées
    [cube] lignes, colonnes, piliers et quatre diagonales
    [pyramid] chaque brique est la somme des deux du dessous
    [bond] un tout et ses N parties
    [grid] chaque ligne et chaque colonne a son total
    [fields] S zones, avec les sommes des voisines à l’extérieur
    [frame] un cadre de K cases par côté
    [venn] trois cercles qui se recouvrent
    [table] chaque case est la somme de ses deux en-têtes
   *[arithmagon] chaque côté est la somme de ses deux sommets
}
family-sizes = { $family ->
    [wheel] N impair, à partir de 5
    [polygon] S et K à partir de 3
    [triangle] K à partir de 3
    [star] N à partir de 5
    [square] N à partir de 1
    [hexagon] N à partir de 1
    [cross] K impair, à partir de 3
    [vee] K à partir de 3
    [rings] N à partir de 2
    [semimagic] N à partir de 1
    [pandiagonal] N à partir de 3
    [cube] N à partir de 2
    [pyramid] N à partir de 2
    [bond] N à partir de 2
    [grid] R et C à partir de 2
    [fields] S à partir de 3
    [frame] K à partir de 3
    [venn] la taille 3
    [table] R et C à partir de 2
   *[arithmagon] S à partir de 3
}
rule-any = Complète { the-cells } pour que { $demands }.
rule-listed = Place { $numbers } dans { the-cells }, { $usage ->
    [reuse] autant de fois que tu veux
    [listed] chacun au plus autant de fois qu’il est écrit
    [all] une fois chacun
   *[some] chacun une fois au plus
}, pour que { $demands }.
rule-addends = Place { $numbers } dans { $family ->
    [pyramid] la rangée du bas
    [arithmagon] les ronds
    [fields] les zones
    [bond] les parties
   *[other] les cases qui ne portent pas un total
}, dans l’ordre que tu veux. { $rule }
rule-spare = { $reuse ->
    [yes] Chacun peut servir autant de fois que tu veux.
   *[no] Il en restera.
} { $rule }
the-cells = { $family ->
    [square] les cases
    [semimagic] les cases
    [pandiagonal] les cases
    [hexagon] les cases
    [boxed] les cases
    [cube] les étages du cube
    [pyramid] les briques
    [arithmagon] les ronds et les carrés
    [grid] les cases
    [fields] les zones et les cases
    [frame] les cases
    [venn] les sept régions
    [table] les cases
   *[other] les ronds
}
the-numbers = les nombres { $numbers }
the-numbers-below = les nombres indiqués
numbers-run = de { $first } à { $last }
numbers-stepped = de { $first } à { $last }, de { $step } en { $step }
the-sum-shown = { $multiplies ->
    [yes] le produit indiqué
   *[no] la somme indiquée
}
the-same-sum = { $multiplies ->
    [yes] le même produit{ extreme-product }
   *[no] { $rule ->
        [min] la même somme, la plus petite possible
        [max] la même somme, la plus grande possible
       *[any] la même somme
    }
}
demand-family = { $family ->
    [wheel] chaque ligne droite passant par le centre donne { $sum }
    [polygon] chaque côté donne { $sum }
    [triangle] chaque côté donne { $sum }
    [square] chaque ligne, chaque colonne et chaque diagonale donne { $sum }
    [hexagon] chaque rangée droite, dans les trois directions, donne { $sum }
    [cross] la ligne et la colonne donnent chacune { $sum }
    [vee] chaque branche donne { $sum }
    [rings] les nombres de chaque anneau donnent { $sum }
    [semimagic] chaque ligne et chaque colonne donne { $sum }
    [pandiagonal] chaque ligne, colonne et diagonale, même si elle reprend au bord opposé, donne { $sum }
    [cube] chaque ligne, colonne et pilier (la même case à chaque étage), et chaque diagonale d’un coin à l’autre par le milieu, donne { $sum }
    [pyramid] chaque brique soit la somme des deux briques du dessous
    [arithmagon] chaque carré soit la somme des deux ronds voisins
    [bond] la somme des parties soit le tout écrit au-dessus
    [grid] chaque ligne et chaque colonne donne le total écrit au bout
    [fields] chaque case soit la somme des deux zones voisines
    [frame] chaque côté donne { $sum }
    [venn] les quatre nombres de chaque cercle donnent { $sum }
    [table] chaque case soit la somme des en-têtes de sa ligne et de sa colonne
   *[star] chaque ligne droite donne { $sum }
}
demand-own-total = { $multiplies ->
    [yes] chaque { line-or-group } qui a un total le donne en multipliant
   *[no] chaque { line-or-group } qui a un total donne ce total
}
demand-arrows = { $multiplies ->
    [yes] là où arrivent des flèches figure le produit des nombres d’où elles partent
   *[no] { $totals ->
        [circle] tout rond
        [box] tout carré
       *[cell] toute case
    } où arrivent des flèches soit la somme des cases d’où elles partent
}
demand-cell-total = { $multiplies ->
    [yes] chaque multiplication qui finit dans une case soit juste
   *[no] chaque addition qui finit dans une case soit juste
}
demand-alike = les cases qui ont la même lettre contiennent le même nombre
demand-shared = { $multiplies ->
    [yes] chaque { line-or-group }, en multipliant, donne { $sum }
   *[no] chaque { line-or-group } donne { $sum }
}
demand-others-shared = { $multiplies ->
    [yes] chaque autre { line-or-group }, en multipliant, donne { $sum }
   *[no] chaque autre { line-or-group } donne { $sum }
}
line-or-group = { $marked ->
    [yes] groupe marqué
   *[no] ligne
}
solved-shared = { $multiplies ->
    [yes] Le produit de chaque ligne est { $sum }.
   *[no] Chaque ligne donne { $sum }.
}
solved-letters = { $solved } Donc { $letters }.
letter-is = { $letter } = { $value }
solved-own = Chaque ligne donne son total.
solved-both = Chaque ligne donne son propre total, ou sinon { $sum }.
