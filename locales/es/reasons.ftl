proof-search = una búsqueda completa no encontró ninguna
proof-clues = { $copies ->
    [0] el dato { $cells } = { $value } no es uno de los números
    [1] los datos usan dos veces el { $value }, en { $cells }
   *[other] los datos ponen el { $value } en { $cells }, pero solo se puede usar { $copies } veces
}
proof-full-line = { $line } suma { $worked }, y no { $total }
proof-own-total = { $bound }, pero su total es { $total }
proof-other-sum = { $known }, y no { $sum }
proof-but = { $one }, pero { $other }
proof-out-of-reach = la suma { $sum } no se puede alcanzar, porque { $bound }
proof-not-zero = { $leaves }, y eso debería dar 0, pero da { $total }
proof-equal = { $adding } se ve que en { $cells } tendría que ir el mismo número
proof-equal-by-total = todos los números suman { $total } y, con eso, { $adding } se ve que en { $cells } tendría que ir el mismo número
proof-least = La suma no puede ser menor, porque { $bound }.
proof-greatest = La suma no puede ser mayor, porque { $bound }.
lines-sharing = { $count ->
    [one] las líneas con la suma común, que son solo una,
   *[other] { $others ->
        [yes] las { $count } líneas con la suma común
       *[no] las { $count } líneas juntas
    }
}
lines-counted = las { $count } { kind-of-lines }
lines-between = { $count } líneas, desde { $first } hasta { $last }
adding-up = al sumar { $added }
adding-and-taking = al sumar { $added } y restar { $taken }
leaves = { $adding } { $what ->
    [clues] solo quedan datos
    [added] queda cada número libre { $often }{ and-clues }
   *[taken] queda cada número libre restado { $often }{ and-clues }
}{ $totals ->
    [yes] , menos los totales de las líneas
   *[no] { "" }
}
and-clues = { $clues ->
    [yes] { " " }y algunos datos
   *[no] { "" }
}
known-full = { $line } ya no tiene huecos y suma { $sum }
known-cover = { $count ->
    [one] { $lines } contiene cada número { $often }, así que la suma es { $sum }
   *[other] { $lines } contienen cada número { $often }, así que la suma es { $sum }
}
known-leaves = { $leaves }, así que la suma es { $sum }
the-multiples = { $whole ->
    [yes] los números enteros
   *[no] los múltiplos de { $step }
}
cannot-make = { the-multiples } no pueden sumar { $sum }
cannot-make-that = { the-multiples } no pueden sumar eso
cannot-divide = { $total } no es divisible entre { $by }
gap-foreign = { $line } necesitaría un { $needed } en { $cell }, y no es uno de los números
gap-used = { $line } necesitaría un { $needed } en { $cell }, y ya está en { $holder }
misses-line = lo que puede sumar { $line } sube desde { $least } de { $step } en { $step }, y se salta el { $sum }
misses-total = { $lines } sumarían { $needed }, pero su total sube desde { $least } de { $step } en { $step }, y { $gap } no es divisible entre { $step }
misses-parity = al sumar { $lines }, cada casilla vacía cuenta un número par de veces, así que sale { $kind ->
    [even] un número par
    [odd] un número impar
    [multiple] un múltiplo de { $modulus }
   *[other] { $remainder } más que un múltiplo de { $modulus }
} y no { $needed }
at-extreme = { $least ->
    [yes] como mínimo
   *[no] como máximo
}
bound-line = { $line } suma { at-extreme } { $worked }
bound-outlier = la línea que tiene el { $value } suma { at-extreme } { $worked }
bound-apart = { $lines } contienen { $count } de los números, que suman { at-extreme } { $total }, así que la suma es { at-extreme } { $sum }
bound-total = { $lines } suman { at-extreme } { $total }, así que la suma es { at-extreme } { $sum }
stopped-time = antes se acabó el tiempo
stopped-cancelled = se detuvo el trabajo
stopped-effort = la búsqueda necesitaba más esfuerzo del permitido
stopped-infinite = hay infinitas soluciones
stopped-size = un valor de la solución, reducido a común denominador, supera el límite de 10^14
fault-line = { CAPITAL($line) } suma { $worked }, que es { $by } { $more ->
    [yes] más
   *[no] menos
} que { $total }, { $source }.
source-own = su total
source-given = { $rule ->
    [min] la menor suma posible
    [max] la mayor suma posible
   *[any] la suma pedida
}
source-line = lo que suma { $line }
source-lines = lo que suma cada una de otras { $count } líneas
fault-clue = En { $cell } hay un { $value }, pero el dato es { $clue }.
fault-zero = El 0 de { $cells } no es uno de los números; una casilla vacía se escribe _.
fault-too-often = { $copies ->
    [0] El { $value } de { $cells } no es uno de los números.
    [1] El { $value } se repite en { $cells }; solo se puede usar una vez.
   *[other] El { $value } se repite demasiado en { $cells }; solo se puede usar { $copies } veces.
}
fault-other-numbers = { $full ->
    [yes] Cada línea suma { $sum }
   *[no] Ninguna línea completa falla
}, pero no son los números del 1 al { $count }{ $reuse ->
    [yes] { "" }
   *[no] , una vez cada uno
}: hay { $held }.{ $zero ->
    [yes] { " " }Una casilla vacía se escribe _.
   *[no] { "" }
}
value-in-cell = un { $value } en { $cell }
fault-repeated = { $count ->
    [one] Se repite el { $values }.
   *[other] Se repiten { $values }.
}
fault-missing = { $count ->
    [one] Falta el { $values }.
   *[other] Faltan { $values }.
}
fault-dead-end = Así no se puede terminar: { $reason }.
fault-dead-end-searched = Así no se puede terminar: una búsqueda completa no encontró la forma.
fault-other-size = Esta respuesta es de otro reto: sus números y los de este son demasiado distintos para compararlos.
fault-other-puzzle = Esta respuesta es de otro reto: tiene { $values } para { cells }.
proof-letters = { $equations ->
    [yes] ningún número cumple a la vez todas sus líneas y ecuaciones
   *[no] ningún valor de sus letras hace que cuadren todas las líneas
}
proof-floor = ningún entero desde { $floor } hace que cuadren todas las líneas
stopped-unbounded = los números no tienen fin y no hallamos una cota para las casillas, así que no podemos recorrer todas las soluciones; da un dato o una suma que las limite
fault-total-cell = { CAPITAL($cell) } vale { $total }, pero { $worked }.
fault-dead-end-lines = No se puede completar: pongas lo que pongas en las casillas vacías, alguna línea falla.
follow-cell = Con tus números, { $cell } es { $worked }.
follow-letter = { CAPITAL($cell) } dice que { $letter } vale { $value }.
follow-equation = Entonces la ecuación { $equation } dice que { $cell } vale { $value }.
follow-holds = Así que { $written } vale { $worked }, pero { $cell } le da { $total }.
follow-line = { CAPITAL($line) } da { $worked }, y no { $total }.
follow-sides = En { $equation }, tus números dan { $worked } a la izquierda, pero { $total } a la derecha.
ask-change = ¿Cuál de tus números cambiarías?
ask-first = ¿Qué corregirías primero?
ask-clue = ¿Puedes volver a poner el número dado?
ask-allowed = ¿Qué números puedes usar todavía?
ask-one-number = ¿Qué único número podría ser { $letter } en todas partes?
ask-again = ¿Puedes mirar el problema otra vez?
the-top-cell = la casilla de arriba
the-cell-of = { $rank ->
    [only] la casilla
    [first] la casilla izquierda
    [last] la casilla derecha
    [middle] la casilla central
   *[nth] la casilla { $nth }
} { $row }
of-row = { $rank ->
    [first] de la fila de arriba
    [last] de la fila de abajo
    [middle] de la fila central
   *[nth] de la fila { $nth }
}
the-alike = la letra { $letter }
follow-letter-again = Pero { $cell } dice que { $written } vale { $total }, y no { $worked }.
