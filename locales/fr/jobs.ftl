no-solution = Pas de solution : { $reason }.
undecided = Non tranché : { $reason }.
verdict-solved = Résolu.
verdict-completable = Juste jusqu’ici.
verdict-completable-detail = On peut encore finir.
verdict-wrong = Faux.
verdict-undecided = Non tranché.
verdict-undecided-detail = Aucune erreur n’est apparue avant l’arrêt de la recherche.
endless-more = Il y en a une infinité d’autres, car on peut choisir librement { cells }.
endless-refused = avec des nombres quelconques, il y a une infinité de solutions, car { cells } { $count ->
    [one] est libre
   *[other] sont libres
} ; indiquez les nombres{ $flags ->
    [yes] , comme dans --numbers 1..
   *[no] {" "}sous « À mon choix »
}
numbers-assumed = { $flags ->
    [yes] Les nombres vont de 1 à { $count }, sauf si vous en donnez d’autres avec --numbers, comme --numbers any.
   *[no] On suppose que les nombres vont de 1 à { $count }. Si votre défi en permet d’autres, choisissez « Tous les nombres ».
}
numbers-assumed-sum = Avec des nombres quelconques, il y a une solution, et sa somme est { $sum }.
numbers-assumed-solved = Avec des nombres quelconques, il y a une solution.
totals-listed = La liste a été appliquée aussi aux totaux. Si elle ne vaut que pour les autres cases, il y a une solution : { $flags ->
    [yes] ajoutez --any-totals.
   *[no] cochez « Pas pour les totaux ».
}
grid-fits = Cela a été lu comme un carré magique, mais correspond à une grille dont la dernière ligne et la dernière colonne sont des totaux : { $how }
grid-fits-shape = { $message } ; cela correspond à une grille dont la dernière ligne et la dernière colonne sont des totaux : { $how }
grid-fits-controls = choisissez la figure Grille, de { $rows } sur { $columns }.
advised-reason = { $advice } En l’état, { $reason }
allow-yours = Ajoutez --numbers any, ou --numbers { $list }, pour permettre les vôtres.
allow-others = Pour en permettre d’autres, ajoutez --numbers any, ou donnez-en la liste.
allow-by-control = Pour en permettre d’autres, choisissez « Tous les nombres ».
in-input = { $input } : { $message }
standard-input = entrée standard
field = { $field ->
    [numbers] les nombres
    [from] les nombres
    [sum] la somme
    [ask] la question
   *[clues] les données
}
count-placements = { $one ->
    [yes] disposition
   *[no] dispositions
} (toutes les façons de remplir les cases)
count-turned = à rotation près (tourner la figure ne change rien)
count-flipped = à rotation et symétrie près (la plupart des livres comptent ainsi)
count-different = au fond (réarranger en gardant les lignes ne compte pas)
count-own-figure = Les décomptes à rotation et symétrie près n’existent que pour les figures intégrées.
asked-one = { $question } vaut { $least } dans toutes les solutions.
asked-values = Selon la solution, { $question } peut valoir { $values }.
asked-many = Selon la solution, { $question } prend plus de 100 valeurs, de { $least } à { $greatest }.
asked-anything = { $multiplies ->
    [yes] Ici, { $question } a une infinité de valeurs.
   *[no] Ici, { $question } peut valoir n’importe quel nombre.
}
asked-least = Le minimum est { $least } :
asked-greatest = Le maximum est { $greatest } :
asked-example = Une solution :
order-too-few = Trop peu de défis : { $reason }.
order-no-level = Aucun défi : { $reason }.
order-no-figure = choisissez au moins une figure
order-no-grade = choisissez au moins une difficulté
order-one-puzzle = un fichier .svg ou .toml contient un seul défi ; prenez .pdf ou .html pour plusieurs
order-no-sum = { $flags ->
    [yes] --show-sum ne fait rien ici
   *[no] il n’y a pas de somme à montrer ou à cacher
}, car chaque ligne a son propre total
order-long-lists = avec autant de nombres, l’élève doit passer en revue des dizaines de façons de compléter une ligne{ $flags ->
    [yes] . Avec `--numbers any --from LIST`, il suffit d’additionner et de soustraire
   *[no] {""}
}
order-repeats = { $count ->
    [one] 1 défi a
   *[other] { $count } défis ont
} la même solution qu’un défi d’une autre difficulté sur la fiche, donc on peut copier ; pour l’éviter, créez chaque difficulté à part, { $flags ->
    [yes] avec son propre --seed
   *[no] et appuyez sur « Autres défis » entre deux
}
terminal-error = erreur :
terminal-unreadable = impossible de lire { $path } : { $why }
terminal-unwritable = impossible d’écrire { $path } : { $why }
terminal-extension = son nom doit finir par .pdf, .html, .svg ou .toml
terminal-own-file = c’est l’un des fichiers à lire ; choisissez un autre nom
terminal-other-kind = il contient autre chose, qui serait perdu ; choisissez un autre nom ou supprimez-le d’abord
terminal-left = Ce lancement a été interrompu, donc { $path } reste tel quel.
terminal-folder = c’est un dossier
terminal-protected = il est protégé en écriture
terminal-no-folder = ce dossier n’existe pas
terminal-both-piped = le défi et la réponse ne peuvent pas venir tous deux de l’entrée standard
terminal-note = Remarque : { $note }.
terminal-hint = Indice :
terminal-answer = La réponse, telle qu’elle a été lue :
terminal-solution = Solution { $number }
terminal-all = C’est tout : { $number } { $count ->
    [one] solution
   *[other] solutions
}{ $kind ->
    [distinct] {" "}au fond
    [rotation] {" "}à rotation près
    [reflection] {" "}à rotation et symétrie près
   *[other] {""}
}.
terminal-by-sum = { $times ->
    [yes] Placements par produit :
   *[no] Dispositions par somme :
}
terminal-sum = { $times ->
    [yes] produit { $sum }
   *[no] somme { $sum }
}
terminal-seed = Graine { $seed }
terminal-puzzle = Défi { $number }
terminal-level = niveau { $level }
terminal-wrote = { $path } a été écrit.
terminal-wrote-puzzles = { $number } { $count ->
    [one] défi écrit
   *[other] défis écrits
} dans { $path }.
terminal-cut-short = Le temps s’est écoulé, donc il peut manquer d’autres solutions, leur nombre ou le raisonnement.
terminal-idle = Attention : { $flag } ne fait rien pour un fichier .{ $extension }.
terminal-idle-here = Attention : { $flag } ne fait rien dans le terminal.
terminal-solved-format = --solved va avec le terminal, .svg ou .pdf, où le corrigé montre la solution
terminal-up-to = --up-to demande le dessin d’une figure intégrée ; pour la vôtre, prenez --distinct
terminal-no-file = { $message } (et aucun fichier ne porte ce nom)
told-only = C’est la seule solution.
told-others = Il y a aussi d’autres solutions.
told-sums = Dispositions : { $sums }.
told-sum = { $times ->
    [yes] { $count } de produit { $sum }
   *[no] { $count } de somme { $sum }
}
told-cell = case { $name }
told-own-numbers = Ceux du fichier
told-seed = la graine doit être un nombre entier de 0 à { $most }
told-no-puzzle = il n’y a pas de défi { $number }
advice-times = Si les lignes multiplient, il y a une solution : { $flags ->
    [yes] { $command }
   *[no] choisissez la multiplication.
}
verdict-find-letters = Trouve maintenant ce que vaut chaque lettre.
booklet-no-week = aucune fiche de ce livret n’est pour la semaine { $week } ; une fiche indique la sienne avec `week = 3`
booklet-no-group = aucune de ces fiches n’est pour le groupe { $group }{ $count ->
    [0] { "" }
   *[other] , mais il y en a pour { $groups }
}
order-own-puzzle = défi { $number }
order-own-figure = vos propres défis demandent une seule figure
