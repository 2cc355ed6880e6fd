//! The instructions whose edges differ between processors, against plain arithmetic.

use super::{Backend, Form, MAX_WIDTH, Plain, Widest};
use crate::search::Dice;

fn first_lane<C: Backend>(cpu: C, vector: C::Vector) -> i32 {
    let mut words = [0; MAX_WIDTH];
    cpu.pack(vector, 1, &mut words[..C::WIDTH]);
    words[0] as i32
}

fn check<C: Backend>(cpu: C) {
    let (mut dice, lane) = (Dice::new(1, 0), |vector| first_lane(cpu, vector));
    for by in (-300..300).chain([-70_000, 70_000]) {
        let bits = dice.bits();
        let (up, down) = (bits.unbounded_shl(by as u32), bits.unbounded_shr(by as u32));
        let (vector, amount) = (cpu.splat(bits as i32), cpu.splat(by));
        assert_eq!(lane(cpu.shift_up(vector, amount)) as u32, up, "by {by}");
        assert_eq!(lane(cpu.slide_down(vector, amount)) as u32, down | bits.unbounded_shl(-by as u32), "by {by}");
        assert_eq!(lane(cpu.reverse_bits(vector)) as u32, bits.reverse_bits());
        assert_eq!(lane(cpu.divide(amount, 7)), if by % 7 == 0 { by / 7 } else { -1 });

        let bytes: [u8; 8] = std::array::from_fn(|_| dice.below(128) as u8);
        let weights = std::array::from_fn(|word| [(); 4].map(|()| (dice.below(63) as i8 - 31) * i8::from(word < 2)));
        let words = bytemuck::cast::<_, [i32; 2]>(bytes).map(|word| cpu.splat(word));
        let products = bytes.iter().zip(weights.as_flattened()).map(|(&a, &b)| i32::from(a) * i32::from(b));
        assert_eq!(lane(cpu.weigh(&words, &Form::new(weights))), products.sum::<i32>());
    }
    for index in 0..32 {
        assert_eq!(lane(cpu.index_of(cpu.splat(1 << index))), index);
    }
    assert!(lane(cpu.index_of(cpu.splat(0))) < -100);
}

#[test]
fn the_plain_back_end_shifts_weighs_and_divides() {
    check(Plain);
}

#[test]
#[cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    ignore = "there is no vector code for this processor"
)]
fn the_vector_back_end_shifts_weighs_and_divides() {
    check(Widest::detect().expect(crate::search::exact::lanes::NO_VECTORS));
}
