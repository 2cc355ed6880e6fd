label-name = Nombre
label-date = Fecha
label-sum = { $multiplies ->
    [yes] Producto
   *[no] Suma
}
label-answers = Soluciones
sheet-version = Modelo { $version }
sheet-level = Nivel { $level }
sheet-level-version = Nivel { $level }, modelo { $version }
sheet-example = Ejemplo: { $sum }
key-page = Página { $page }
key-others = { $count ->
    [one] El reto { $numbers } tiene
   *[other] Los retos { $numbers } tienen
} también otras soluciones.
spoken-figure = Una figura con las líneas { $lines }. En ella, { $held }.
spoken-empty = { $cell } está vacía
listed-makes = suma { $total }
listed-loose = en ninguna línea:
open-endless = Con números cualesquiera hay infinitas soluciones. Aquí tienes una.
open-all = { $count ->
    [one] En el fondo, solo hay 1 solución.
   *[other] Hay { $count } soluciones distintas, y aquí están todas.
} { open-sameness }
open-some = Hay { $all } soluciones distintas, y aquí tienes { $count }. { open-sameness }
open-uncounted = Soluciones distintas mostradas: { $count }. Puede haber muchas más. { open-sameness }
open-sameness = { $drawing ->
    [yes] Girar una solución o reflejarla no la convierte en otra.
   *[no] Reordenar una solución de modo que cada línea conserve sus números no la convierte en otra.
}
steps-out-of-time = El tiempo se acabó antes de terminar el razonamiento.
undrawn-no-picture = { $flags ->
    [yes]
        esta figura no tiene dibujo; indica dónde van sus casillas añadiendo uno al archivo, antes de [clues]:

        picture = """
        { $example }
        """
   *[no] esta figura no dice dónde van sus casillas; mueve una en el dibujo de «Mi propia figura»
}
picture-and-more = (y las demás casillas)
undrawn-wide = esta figura es demasiado grande para leerla: el límite es de { $most } casillas de ancho o de alto
undrawn-lines = esta figura es demasiado grande para leerla: el límite es de { $most } líneas
undrawn-bent = esta figura es demasiado grande para leerla: el límite es de { $most } líneas no rectas, con { $cells } casillas en total
undrawn-crowded = esta figura cabe de 1 a { $most } veces en una página, con el mínimo de { $width } mm por casilla
undrawn-page = este reto es demasiado grande para una página: el mínimo es de { $width } mm por casilla
undrawn-heading = el título, el enunciado o los rótulos son demasiado largos: el límite es de 20 líneas, y de una o dos palabras por rótulo
undrawn-buttons = una página tiene un botón por número, y el límite es de 1000 números distintos
undrawn-character = { $flags ->
    [yes] una ficha no puede imprimir `{ $character }` (U+{ $code }); admite los alfabetos latino, griego y cirílico, y una página .html, cualquier escritura
   *[no] una ficha no puede imprimir { $character }; quítalo del título o del enunciado
}
undrawn-nothing = una ficha o una página necesita al menos un reto
undrawn-foreign = la solución no resuelve este reto
undrawn-writer = no se pudo crear el archivo: { $detail }
graded-puzzles = { $count } { $count ->
    [one] reto
   *[other] retos
} de dificultad «{ grade }»
short-no-more = { $count ->
    [0] aquí no hay retos de dificultad «{ grade }»
   *[other] aquí solo hay { graded-puzzles }
}; prueba { $changes }
short-no-start = no hay ninguna solución de la que partir, porque { $reason }; prueba con otros números, otros datos u otra suma
short-list = ninguna solución toma sus { $count } números de esa lista sin repetir, porque { $reason }; prueba { change-list }
short-different = un reto por dificultad lleva enteros pequeños, todos distintos, y aquí ninguna solución los tiene; { $flags ->
    [yes] prueba --level 1, o da los números con --from
   *[no] prueba con niveles, o con otros números
}
short-gave-up = la búsqueda se detuvo tras encontrar { graded-puzzles }, aunque puede haber más; prueba { $changes }
short-stopped = { $why }, tras { graded-puzzles }
short-part = para { $puzzle }, { $reason }
short-and = { $others }; y { $last }
own-figure = una figura de { cells }
change-figure = con una figura mayor
change-grade = { $flags ->
    [yes] con otra --difficulty
   *[no] con otra dificultad
}
change-fixed = { $flags ->
    [yes] sin --sum ni --clues
   *[no] sin suma ni datos en el archivo
}
change-shown = { $flags ->
    [yes] sin --show-sum
   *[no] con la suma según la dificultad
}
change-vary = { $flags ->
    [yes] con --vary-numbers
   *[no] con números distintos en cada uno
}
change-list = { $flags ->
    [yes] con un --from más largo
   *[no] con otros números
}
plan-large = una ficha por niveles admite figuras de hasta { $most } casillas
plan-levels = los niveles son 1, 2 y 3
plan-range = { $figure } no cabe en los números hasta { $within }; lo mínimo que sirve es { $flags ->
    [yes] --within { $least }
   *[no] { $least }
}
plan-range-least = { $figure } no cabe hasta { $within }; necesita al menos { $least }
plan-range-wider = { $figure } no cabe hasta { $within }; funciona hasta { $wider }
plan-both = `{ $word }` se pide y se excluye a la vez; quita una de las dos cosas
plan-carry = las llevadas solo valen para sumar enteros, o decimales de hasta cuatro cifras, que no sean negativos; quita esa opción
plan-traits-none = con estos números, { $figure } no tiene ningún reto para { $flags ->
    [yes] { $asked }
   *[no] lo que has pedido o excluido
}; { $advice }
plan-traits-unfound = no se encontró ningún reto de { $figure } para { $flags ->
    [yes] { $asked }
   *[no] lo que has pedido o excluido
}, aunque puede haberlo; { $advice }
works-from = funciona con { $flags ->
    [yes] --from={ $from }
   *[no] los números { $from }
}
works-within = funciona { $flags ->
    [yes] con --within
   *[no] hasta
} { $within }
works-any = funciona con { $flags ->
    [yes] --numbers any
   *[no] números cualesquiera
}
works-without = funciona si quitas la condición sobre `{ $word }`
works-unknown = pide menos o prueba otros números
works-unknown-level = prueba con otros números u otro { $flags ->
    [yes] --level
   *[no] nivel
}
order-twins = { $count ->
    [one] 1 reto tiene
   *[other] { $count } retos tienen
} los mismos números que uno de otra figura, así que se puede copiar; para evitarlo, genera cada figura por separado, con su propia semilla
order-version-run = { $versions ->
    [one] el modelo { $first } tiene
   *[other] los modelos { $first } a { $last } tienen
} { $count }
order-versions-short = a algunos modelos les faltan retos: { $runs }
order-versions-even = una ficha por niveles tiene modelos de igual longitud{ $flags ->
    [yes] , como en `{ $command }`
   *[no] {""}
}
unit-unfit = una unidad tiene de 1 a { $most } caracteres y no empieza como un número
unit-products = una unidad no vale con líneas que se multiplican, pues el producto tiene otra unidad que sus factores
word-unknown = { $word } no se conoce aquí
word-unknown-among = { $word } no se conoce aquí; escribe { $words }
booklet-line = { $input }, línea { $line }: { $message }
booklet-empty = este cuadernillo no tiene fichas; empieza cada una con una línea [[sheet]]
booklet-header = empieza cada ficha con una línea [[sheet]], con dos corchetes a cada lado
booklet-long = un cuadernillo tiene como máximo { $most } fichas
booklet-figures = esta ficha necesita sus figuras, como en figures = ["pyramid:3"]; con `puzzles`, solo una
booklet-text = esto debe ser un número o un texto entre comillas
booklet-whole = indica un número entero de { $least } a { $most }
booklet-labels = indica cuatro palabras, para Nombre, Fecha, Suma y Soluciones
booklet-open = el reto { $number } tiene varias soluciones, y el solucionario lo dice
booklet-no-files = la aplicación no puede abrir { $name }; pon su texto en la clave `file` de esta ficha
plan-wide = { $figure } admite como máximo { $most } números distintos; reduce { $flags ->
    [yes] --within o --denominator
   *[no] el rango
}
plan-few = { $figure } tiene { cells }, y hay muy pocos números en el rango; { $flags ->
    [yes] da un --from más largo o un --within mayor
   *[no] elige un rango mayor
}
plan-denominator = algunos números no se pueden escribir con denominador { $denominator }; lo mínimo que sirve es { $flags ->
    [yes] --denominator { $needed }
   *[no] { $needed }
}
plan-sum-shown = los niveles 1 y 2 siempre muestran la suma; { $flags ->
    [yes] quita --show-sum no, o elige --level 3
   *[no] muéstrala, o elige el nivel 3
}
plan-give-all = con --give no queda nada que completar en { $figure }; nombra menos casillas
plan-give-free = las casillas de --give no pueden fijar una única solución de { $figure }; da al menos { $count } más
plan-give-open = las casillas de --give nunca fijan una única solución de { $figure }; da más casillas, u otras
plan-no-level = { $figure } no tiene retos de nivel { $level }, porque { $level ->
    [1] sus datos no dejan ninguna casilla que hallar así
    [2] ninguna casilla que pueda quedar vacía pide más que el nivel 1
   *[3] con estos números se resuelve hueco a hueco todo reto que tenga una única solución
}; elige otro { $flags ->
    [yes] --level
   *[no] nivel
} u otra figura
plan-none-found = no se encontró ningún reto de nivel { $level } para { $figure }, aunque puede haberlos; { $advice }
plan-none-given = no se encontró ningún reto con solución única para { $figure }, aunque puede haberlos; prueba con otros números o con más casillas en --give
plan-different = una ficha pide números distintos en todas las casillas, y { $figure } no puede tenerlos en este intervalo: { $reason }
plan-stopped = { $why }, tras { $count } { $count ->
    [one] reto
   *[other] retos
}
plan-shared = se encontraron muy pocos retos distintos, así que { $count ->
    [one] 1 está
   *[other] { $count } están
} también en un modelo anterior; con números mayores o una figura mayor hay más
plan-repeated = se encontraron muy pocos retos distintos, así que { $count ->
    [one] 1 repite
   *[other] { $count } repiten
} otro de la misma ficha; con números mayores o una figura mayor hay más
plan-clash = { $flag } no se puede usar con { $other }; quita uno de los dos
plan-mix = --mix pone varios niveles en una ficha; indícalos, como en --level 1,2
sheet-example-steps = Ejemplo (1): { $sum }
sheet-week = Semana { $week }
sheet-large = letra grande
sheet-contents = { $title }: Índice
key-also = { $served }; también página { $page } ({ $title }{ $large ->
    [yes] , { sheet-large }
   *[no] { "" }
})
