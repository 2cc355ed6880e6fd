step-full-line = { CAPITAL($line) } ya no tiene huecos y suma { $worked }.
step-but-total = Pero su total es { $total }.
step-but-sum = Pero la suma tiene que ser { $sums }.
step-so-sum = Así que la suma es { $sum }.
step-total-of = { $cell } es la suma de { $cells }: { $worked }.
step-same-letter = La misma letra es el mismo número, así que esta { $letter } también es { $value }.
step-total-of-gap = { $cell } es la suma de { $cells }, así que { $gap } vale { $worked }.
step-line-must = { CAPITAL($line) } tiene que sumar { $total }.
step-line-must-so = { CAPITAL($line) } tiene que sumar { $total }, así que { they-make }.
step-cells-must = { $cells } tienen que sumar el { $total } de { $cell }.
step-cells-must-so = { $cells } tienen que sumar el { $total } de { $cell }, así que { they-make }.
they-make = { $count ->
    [one] { $names } es { $worked }
   *[other] { $names } suman { $worked }
}
step-pairs = Cada pareja opuesta, con { $centre } en medio, suma { $worked }.
step-pair = { $cell } está enfrente de { $partner }: { $worked }.
step-compare = { CAPITAL($one) } y { $other } comparten { $shared }, así que sus restos suman lo mismo: { $worked }.
step-rest-of = En { $line }, el resto suma entonces { $worked }.
step-but-rest = Pero el segundo resto suma { $worked }.
step-so-cell = Así que { $cell } es { $worked }.
odd-or-even = { $odd ->
    [yes] impar
   *[no] par
}
step-parity = Eso es { odd-or-even }.
cell-parity = { $cell } es { odd-or-even }
step-parity-so = { parity-opening } { $known }, así que { $cell } tiene que ser { odd-or-even }.
step-parity-fails = { parity-opening } { $known }, y eso da, en cambio, un número { odd-or-even }.
parity-opening = { $recalled ->
    [yes] Eso significa que
   *[no] Con los números que quedan,
}
step-last-number = Solo queda el { $value }, así que va en { $cell }.
step-last-candidate = De los números que caben en { $cell }, solo uno sigue libre.
step-no-candidate = De los números que caben en { $cell }, ninguno sigue libre.
step-must-go = { $count ->
    [one] El { $value } tiene que ir en algún sitio.
   *[other] El { $value } hay que usarlo { $count } veces más.
}
step-must-go-elsewhere = { $count ->
    [one] El { $value } tiene que ir en algún sitio, y ya vimos que no cabe en { $cells }.
   *[other] El { $value } hay que usarlo { $count } veces más, y ya vimos que no cabe en { $cells }.
}
other-cells = otras
step-too-few-cells = Quedan muy pocas casillas.
step-ruled-out = Pero ya vimos que { $cell } no puede ser { $value }.
step-already-used = Pero el { $value } ya está en { $cell }.
step-not-a-number = Pero el { $value } no es uno de los números.
cell-is = { $cell } es { $value }
sum-is = la suma es { $sum }
sum-only = la suma solo puede ser { $sums }
cells-only = en { $cells } solo puede ir { $values }
cells-not = en { $cells } no puede ir { $values }
cell-exhausted = todos los números que caben en { $cell } están usados
values-run = un número del { $first } al { $last }
values-between = uno de { $count } números entre { $first } y { $last }
step-remember = Recuerda que { $facts }.
step-know = Sabemos que { $facts }.
step-put-in = Pon los números que ya conocemos.
step-so = Así que { $facts }.
ways-opening = { $source ->
    [recalled] Entonces,
    [all] Con nuestros números,
   *[left] Con los números que quedan,
}
ways-order = { $ordered ->
    [yes] { " " }para { $cells }
   *[no] { "" }
}
step-no-way = { ways-opening } no hay forma de lograrlo.
step-ways = { $count ->
    [one] { ways-opening } la única forma{ ways-order } es { $ways }.
   *[other] { ways-opening } las únicas formas{ ways-order } son { $ways }.
}
step-many-ways = { ways-opening } hay { $count } formas{ ways-order }, como { $ways }.
step-try-each = { ways-opening } mira cuáles dejan un resto que no se puede formar.
step-smallest = Pero hasta los números más pequeños que quedan suman { $worked }.
step-largest = Pero los números más grandes que quedan solo suman { $worked }.
step-same-sum = { CAPITAL($one) } y { $other } suman lo mismo, así que { balance }.
step-sharing = { CAPITAL($one) } y { $other } comparten { $shared }, así que { balance }.
balance = { $left } vale lo mismo que { $right }
step-add = Suma { $added }.
step-add-and-take = Suma { $added }, y resta { $taken }.
lines-of-kind = { $count ->
    [2] las dos { kind-of-lines }
   *[other] las { $word } { kind-of-lines }
}
lines-through = las { $word } líneas que pasan por { $cell }
lines-from-to = { $word } líneas, desde { $first } hasta { $last }
step-uses = Así cuentas cada número { $often }.
uses-once-more = { $before }, y { $cells } una vez más
uses-more = { $before }, y { $cells } { $word } veces más
uses-not = { $before }, pero dejas fuera { $cells }
uses-less = { $before }, pero { $cells } solo { $often }
uses-negative = { $before }, pero restas { $cells } { $often }
step-all-numbers = Todos los números suman { $total }.
step-drops-out = Una casilla que se suma y se resta desaparece.
step-own-totals = Sus propios totales dan { $worked }.
step-so-balance = Así que { balance }.
step-so-makes = Así que { $cells } vale { $total }.
step-third = Así que la suma es { $product }: { $cell } es un tercio de la suma.
step-sums-make = { $count ->
    [one] Así que la suma es { $made }.
   *[other] Así que { $word } sumas hacen { $made }.
}
step-must-be = Así que { $cells } tiene que ser { $worked }.
step-must-make = Así que { $cells } tiene que dar { $worked }.
part-and-sum = { $cells } ({ $part })
step-differ = Pero { $one } no es lo mismo que { $other }.
step-odd-total = Pero eso es impar, y el doble de un número entero es par.
step-no-number = Pero ninguno de los números lo cumple.
step-divide = { $cell } es { $worked }.
step-divide-part = { CAPITAL($cell) } es { $worked }.
total-is-sum = la suma
total-is-one-of = { $count ->
    [one] la suma, que es { $sums }
   *[other] { $count } veces la suma, que es { $sums }
}
total-is-even = par, para repartirlo en partes iguales
total-is-multiple = múltiplo de { $step }, para repartirlo en partes iguales
step-but-not = Pero { $worked } no es { $condition }.
step-sum-is = Así que la suma es { $sum }.
step-that-is = El total es { $worked }, así que la suma es { $sum }.
step-no-cases = Pero eso no se cumple con ningún número en { $cells }.
step-cases = Prueba cada número en { $cells }: solo sale con { $cases }.
step-many-cases = Prueba cada número en { $cells }: algunos valen, como en { $cases }.
step-divide-for-sum = Divide para hallar la suma: { $sums }.
step-extremes = Con los números más pequeños, { $cells } suman { $least }, y con los más grandes, { $most }.
step-runs = Así que el total va de { $low } a { $high }.
step-runs-in-steps = Así que el total va de { $low } a { $high }, de { $step } en { $step }.
step-it-must = El total tiene que ser { $condition }.
step-no-total = Ningún total encaja.
step-hold = Los números suman { $total }, y entre { $lines } usan cada número { $often }.
step-lines-and-numbers = En total, { $lines } suman { $made }. Los números suman { $numbers }.
step-lines-and-rounds = En total, { $lines } suman { $made }. Contar cada número { $often } da { $numbers }.
step-numbers-make = Los números suman { $worked }.
step-extra-twice = { $count ->
    [one] Solo { $cells } se cuenta dos veces, así que es lo que sobra: { $worked }.
   *[other] Solo { $cells } se cuentan dos veces, así que suman lo que sobra: { $worked }.
}
step-extra = Lo que sobra, { $worked }, sale de contar { $counted }.
counted-more = { $count ->
    [1] { $cells } una vez más
   *[other] { $cells } { $word } veces más
}
counted-so-often = { $cells } { $often }
step-leaves = Eso deja { $worked } para { $cells }.
step-built = El { $value } que hay en { $whole } se forma con { $cells }.
step-built-empty = Con { $cells } se forma { $whole }.
step-in-both = { $cell } está dentro de { $above }, así que cuenta dos veces.
step-counting = Así se cuenta { $counted }.
step-paths = Cada casilla cuenta una vez por cada camino que sube hasta { $whole }: { $counted }.
multiple-of = { $count ->
    [2] el doble de { $cell }
    [3] el triple de { $cell }
   *[other] { $often } { $cell }
}
step-at-least = Así que, incluso con los números más pequeños, { $cell } es { $worked }. Pero nuestro mayor número es { $largest }.
step-ring-pair = { $names } suman { $worked }.
step-ring = Suma estos totales: { $worked }. Así cuentas { $cells } dos veces, de modo que juntos suman { $half }.
step-ring-rest = { $others } suman { $made }, así que { $cell } es { $worked }.
step-middle = La suma es siempre { $times } veces { $cell }.
step-middle-why = ¿Por qué? Sus { $lines } líneas contienen lo mismo que { $apart }, y { $name } { $word } veces más.
step-letter-sum = { CAPITAL($line) } muestra que la suma es { $worked }.
step-equation = { CAPITAL($line) } da la ecuación { $equation }.
step-crossing = { $cell } está en las dos líneas, y solo un número aparece en las sumas de ambas.
step-start-shared = Empieza por { $cells }, donde se juntan las líneas.
step-try = Prueba { $placed }.
step-try-with-sum = Prueba { $placed }; entonces la suma es { $sum }.
step-try-sum = Prueba { $addends }.
step-each-needs = { $all ->
    [yes] Cada línea
   *[no] Cada línea sin terminar
} necesita todavía { $needed }.
step-pair-inwards = Empareja el menor de los números que quedan con el mayor, y sigue hacia dentro: { $pairs }.
step-pair-each = Pon una pareja en cada línea.
step-all-ways = Hay { $word } formas de sumar { $sum }: { $ways }.
step-in-many-ways = { $count ->
    [one] { CAPITAL($word) } líneas se cruzan en { $cells }. Solo el { $values } aparece en { $word } sumas, así que va ahí.
   *[other] En { $cells } se cruzan { $word } líneas por casilla. De los demás números, solo { $values } aparecen en { $word } sumas.
}
step-only = { $subject } solo puede ser { $values }.
step-only-part = { CAPITAL($subject) } solo puede ser { $values }.
step-suppose = Supón que { $facts }.
step-fails = Eso no sale.
step-all-fail = No sale en ningún caso.
step-symmetric = Las formas que solo intercambian partes iguales de la figura se comportan igual, así que probamos una de cada tipo.
step-alike = Mira la figura: cada número está en { $word } líneas, y dos líneas cualesquiera comparten justo un número.
step-no-line = Pero ninguna línea con el { $number } puede sumar { $sum }.
step-lines-with = Una línea con el { $number } que sume { $sum } solo puede ser { $sets }.
step-disjoint = Las { $word } líneas que pasan por el { $number } no pueden tener otro número en común.
step-no-choice = Pero ninguna elección lo consigue.
step-case-count = { $count ->
    [one] Queda { $count } caso.
   *[other] Quedan { $count } casos.
}
step-no-further = Ninguna línea con el { $stuck } y sin el { $number } suma { $sum }.
step-further = Una línea con el { $stuck } y sin el { $number } solo puede ser { $sets }.
step-suppose-lines = Supón que las líneas que pasan por el { $number } son { $sets }. Entonces el { $stuck } necesita otra línea.
step-shares = { $set } { $count ->
    [0] no comparte nada
   *[other] comparte { $shared }
} con la { $nth ->
    [1] primera
    [2] segunda
    [3] tercera
   *[other] última
}.
step-choice-any = Aquí se puede elegir: { $subject } puede ser cualquier número. Elijamos { $value }.
step-searched = No tenemos una razón corta para el paso siguiente. Una búsqueda completa muestra que { $subject } tiene que ser { $value }.
step-eliminated = No tenemos una razón corta para el paso siguiente. Sumando y restando muchas líneas se ve que { $subject } tiene que ser { $value }.
step-least-sum = { $multiplies ->
    [yes] Una búsqueda completa muestra que el menor producto posible es { $sum }.
   *[no] Una búsqueda completa muestra que la menor suma posible es { $sum }.
}
step-greatest-sum = { $multiplies ->
    [yes] Una búsqueda completa muestra que el mayor producto posible es { $sum }.
   *[no] Una búsqueda completa muestra que la mayor suma posible es { $sum }.
}
step-extreme-sum = La { $least ->
    [yes] menor
   *[no] mayor
} suma es { $sum }. { $reason }
step-no-solution = Así que no hay solución.
step-impossible = { CAPITAL($reason) }. Así que no hay solución.
step-search-failed = No tenemos una razón corta para este caso. Una búsqueda de todas las formas de completarlo no encontró ninguna solución.
step-numbered = Paso { $number } de { $count }. { $text }
outcome-graded = Este reto tiene una única solución. Dificultad: { grade }.
outcome-beyond = Este reto tiene una única solución. Es muy difícil: las reglas solas no bastan para terminarlo.
outcome-none = Este reto no tiene solución.
outcome-several = Este reto tiene varias soluciones, y los pasos encuentran una. Cada número que se prueba aquí sirve; con otro podrías atascarte.
nudge = Mira { $place }. { $question }
nudge-extreme = { $multiplies ->
    [yes] Mira los números. ¿Cuáles dan productos iguales{ extreme-nudge }?
   *[no] Mira las casillas donde se juntan líneas. ¿Qué números deben ir ahí para que la suma sea { $least ->
        [yes] pequeña
       *[no] grande
    }?
}
nudge-full = Todas las casillas están llenas. ¿Puedes comprobar cada línea?
the-lines = las líneas { $lines }
several-lines = { $first } y sus vecinas
the-numbers-left = los números que quedan
what = cuánto
ask-and-what = ¿{ $addends } suman { $total }?
ask-missing = ¿Cuánto falta para { $total }?
ask-together = ¿Cuánto suman { $addends }?
ask-total = ¿Cuánto suman sus números?
ask-same-letter = ¿Qué te dice la misma letra?
ask-gaps = ¿Qué números caben en sus huecos?
ask-unused = ¿Qué número no se ha usado todavía?
ask-candidates = ¿Qué números caben todavía ahí?
ask-shared = ¿Qué queda si tapas las casillas que comparten?
ask-one-place = ¿Cuál de ellos solo cabe en un sitio?
ask-try-each = Solo valen unos pocos números: ¿qué pasa si pruebas cada uno?
ask-try = ¿Qué número podrías probar primero?
ask-free = Aquí vale cualquier número: ¿cuál prefieres?
ask-parity = ¿Qué huecos son pares, y cuáles impares?
ask-pairs = ¿Cuánto tiene que sumar cada pareja opuesta?
ask-ways = ¿De cuántas formas pueden dar la suma?
ask-how-often = Si las sumas, ¿cuántas veces cuenta cada casilla?
ask-all-numbers = Contienen todos los números: ¿cuánto suma cada una?
ask-middle = ¿Cuántas veces cabe en la suma?
ask-built = ¿Cuántas veces cuenta al subir hasta { $whole }?
ask-made-of = ¿Con qué casillas se forma { $whole }?
ask-write = ¿Cómo escribes lo que falta usando { $letter }?
ask-equation = ¿Qué ecuación da eso para { $letter }?
ask-crossing = ¿Qué número podría estar en las dos?
ask-pairing = ¿Cómo puedes formar parejas que sumen lo mismo?
method-ways = { ways-opening } busca las formas de lograrlo, y mira qué tienen en común.
method-cases = Prueba cada número en { $cells }.
method-try = Elige números para { $cells }, y mira si puedes seguir.
method-free = Aquí se puede elegir: { $subject } puede ser cualquier número.
method-same-letter = La misma letra es el mismo número.
method-last-number = Tacha los números usados. El que queda va en { $cell }.
method-pairing = Empareja el menor de los números que quedan con el mayor.
method-many-ways = { CAPITAL($word) } líneas se cruzan en { $cells }: busca un número que aparezca en { $word } sumas.
step-put = Pon { $placed }.
