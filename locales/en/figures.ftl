### What figures and their parts are called, and their rules.

## Lines

the-line = the line { $cells }
the-ring = the ring { $cells }
the-circle = the circle { $cells }
the-total-line = the line { $cells } = { $total }
the-row = the { $place ->
    [first] top
    [last] bottom
   *[other] { nth }
} row ({ $cells })
the-column = the { $place ->
    [first] left
    [last] right
   *[other] { nth }
} column ({ $cells })
nth = { $place ->
    [n2] second
    [n3] third
    [n4] fourth
    [n5] fifth
    [n6] sixth
    [n7] seventh
    [n8] eighth
   *[middle] middle
}
the-diagonal = the diagonal from the top { left-or-right } ({ $cells })
the-side = the { left-or-right } side ({ $cells })
left-or-right = { $left ->
    [yes] left
   *[no] right
}
kind-of-lines = { $kind ->
    [rows] rows
    [columns] columns
    [diagonals] diagonals
   *[lines] lines
}
repeated-line = { $line } { $often }

## Cells

the-part = { $part ->
    [centre] the centre
    [top-brick] the top brick
    [whole] the whole
    [field] the fields
    [point] the points
    [crossing] the crossings
    [overlap] { $count ->
        [one] the overlap
       *[other] the overlaps
    }
   *[corner] { $count ->
        [one] the corner
       *[other] the corners
    }
}
the-part-with-names = { $part } ({ $names })
the-base = the bottom side ({ $cells })
in-cell = in { $cell }
in-part = in { the-part } ({ $names })
value-in-place = { $value } { $place }
the-sum = the sum

## Families

# $cells is how many cells there are.
family-title = { $family ->
    [wheel] Number wheel
    [polygon] Magic polygon
    [triangle] Magic triangle
    [star] Magic star
    [square] Magic square
    [hexagon] Magic hexagon
    [cross] Magic cross
    [vee] Magic V
    [rings] Magic rings
    [semimagic] Semi-magic square
    [pandiagonal] Pandiagonal magic square
    [cube] Magic cube
    [pyramid] Number pyramid
    [arithmagon] Arithmagon
    [bond] Number bonds
    [grid] Addition grid
    [fields] Number fields
    [frame] Magic frame
    [venn] Magic circles
    [equal] Equal sums
    [table] Addition table
   *[mixed] Number puzzles
}
family-name = { $family ->
    [wheel] Wheel
    [polygon] Polygon
    [triangle] Triangle
    [star] Star
    [square] Square
    [hexagon] Hexagon
    [cross] Cross
    [vee] Vee
    [rings] Rings
    [semimagic] Semimagic
    [pandiagonal] Pandiagonal
    [cube] Cube
    [pyramid] Pyramid
    [bond] Bond
    [grid] Grid
    [fields] Fields
    [frame] Frame
    [venn] Circles
    [table] Table
   *[arithmagon] Arithmagon
}
family-description = { $family ->
    [wheel] a rim and a centre, N cells in all
    [polygon] S sides of K cells each
    [triangle] three sides of K cells each
    [star] N points, four cells to a line
    [square] rows, columns and both diagonals
    [hexagon] a honeycomb, N cells to a side
    [cross] a row and a column of K cells
    [vee] two arms of K cells each
    [rings] N linked rings
    [semimagic] rows and columns only
    [pandiagonal] a square, with its broken diagonals too
    [cube] rows, columns, pillars and four diagonals
    [pyramid] each brick is the total of the two below
    [bond] a whole, and its N parts
    [grid] each row and each column makes its total
    [fields] S fields, with the totals of neighbours outside
    [frame] an upright frame, K cells to a side
    [venn] three circles that overlap
    [table] each cell is the total of its two heads
   *[arithmagon] each side is the total of its two corners
}
family-sizes = { $family ->
    [wheel] N odd, from 5
    [polygon] S and K from 3
    [triangle] K from 3
    [star] N from 5
    [square] N from 1
    [hexagon] N from 1
    [cross] K odd, from 3
    [vee] K from 3
    [rings] N from 2
    [semimagic] N from 1
    [pandiagonal] N from 3
    [cube] N from 2
    [pyramid] N from 2
    [bond] N from 2
    [grid] R and C from 2
    [fields] S from 3
    [frame] K from 3
    [venn] 3 only
    [table] R and C from 2
   *[arithmagon] S from 3
}

## The rule

rule-any = Fill in { the-cells } so that { $demands }.
rule-listed = Fill { the-cells } with { $numbers }, { $usage ->
    [reuse] as often as you like
    [listed] each only as often as it is listed
    [all] once each
   *[some] each at most once
}, so that { $demands }.
rule-addends = Put { $numbers } in { $family ->
    [pyramid] the bottom row
    [arithmagon] the circles
    [fields] the fields
    [bond] the parts
   *[other] the places that hold no total
}, in any order. { $rule }
rule-spare = { $reuse ->
    [yes] Use each as often as you like.
   *[no] Some will be left over.
} { $rule }
the-cells = { $family ->
    [square] the squares
    [semimagic] the squares
    [pandiagonal] the squares
    [hexagon] the cells
    [boxed] the cells
    [cube] the layers of the cube
    [pyramid] the bricks
    [arithmagon] the circles and boxes
    [grid] the squares
    [fields] the fields and boxes
    [frame] the squares
    [venn] the seven regions
    [table] the squares
   *[other] the circles
}
the-numbers = the numbers { $numbers }
the-numbers-below = the numbers below
numbers-run = { $first } to { $last }
numbers-stepped = { $first } to { $last } in steps of { $step }
the-sum-shown = { $multiplies ->
    [yes] the product shown
   *[no] the sum shown
}
the-same-sum = { $multiplies ->
    [yes] the same product{ extreme-product }
   *[no] { $rule ->
        [min] the same sum, as small as it can be
        [max] the same sum, as large as it can be
       *[any] the same sum
    }
}
demand-family = { $family ->
    [wheel] every straight line through the centre adds up to { $sum }
    [polygon] every side adds up to { $sum }
    [triangle] every side adds up to { $sum }
    [square] every row, every column and both diagonals add up to { $sum }
    [hexagon] every straight row, in all three directions, adds up to { $sum }
    [cross] the row and the column each add up to { $sum }
    [vee] each arm adds up to { $sum }
    [rings] the numbers inside each ring add up to { $sum }
    [semimagic] every row and every column adds up to { $sum }
    [pandiagonal] every row, column and diagonal, even one that wraps round the edge, adds up to { $sum }
    [cube] every row, column and pillar (the same square in each layer), and each diagonal from corner to corner through the middle, adds up to { $sum }
    [pyramid] each brick is the total of the two below it
    [arithmagon] each box is the total of the two circles beside it
    [bond] the parts add up to the whole above them
    [grid] each row and each column adds up to the total after it
    [fields] each box is the total of the two fields next to it
    [frame] every side adds up to { $sum }
    [venn] the four numbers inside each circle add up to { $sum }
    [table] each one is the total of the heads of its row and its column
   *[star] every straight line adds up to { $sum }
}
demand-own-total = { $multiplies ->
    [yes] each { line-or-group } with a number multiplies to it
   *[no] each { line-or-group } with a total adds up to it
}
demand-arrows = { $multiplies ->
    [yes] where arrows meet is the product of the numbers they come from
   *[no] { $totals ->
        [circle] a circle
        [box] a box
       *[cell] a cell
    } with arrows into it is the total of those they come from
}
demand-cell-total = { $multiplies ->
    [yes] each product that ends in a cell is true
   *[no] each sum that ends in a cell is true
}
demand-alike = cells with the same letter hold the same number
demand-shared = { $multiplies ->
    [yes] every { line-or-group } multiplies to { $sum }
   *[no] every { line-or-group } adds up to { $sum }
}
demand-others-shared = { $multiplies ->
    [yes] every other { line-or-group } multiplies to { $sum }
   *[no] every other { line-or-group } adds up to { $sum }
}
line-or-group = { $marked ->
    [yes] marked group
   *[no] line
}
solved-shared = { $multiplies ->
    [yes] Every line multiplies to { $sum }.
   *[no] Every line adds up to { $sum }.
}
solved-letters = { $solved } So { $letters }.
letter-is = { $letter } = { $value }
solved-own = Every line makes its total.
solved-both = Every line makes its own total, or else { $sum }.
