//! The command that repeats a job. A request's fields have the names of the flags, so no list of them is kept.

use serde::Serialize;
use serde_json::{Value, json};

use crate::render::command_line;

/// Each field that is set as a flag, with its value unless it is a switch.
pub(super) fn flags(request: &impl Serialize) -> Vec<Vec<String>> {
    let mut flags = Vec::new();
    for (field, value) in json!(request).as_object().into_iter().flatten() {
        let flag = format!("--{}", field.replace('_', "-"));
        match value {
            Value::Null | Value::Bool(false) => {}
            Value::Array(items) if items.is_empty() => {}
            Value::Bool(true) => flags.push(vec![flag]),
            value => flags.push(vec![flag, typed(value)]),
        }
    }
    flags
}

/// The names of the flags that `whole` has and `part` has not.
pub(super) fn lacking<T: Serialize>(part: &T, whole: &T) -> Vec<String> {
    let kept = flags(part);
    flags(whole).into_iter().filter(|flag| !kept.contains(flag)).map(|flag| flag[0].clone()).collect()
}

fn typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

/// For a field whose flag takes yes or no.
pub(super) fn yes_or_no<S: serde::Serializer>(choice: &Option<bool>, serializer: S) -> Result<S::Ok, S::Error> {
    choice.map(|is_so| if is_so { "yes" } else { "no" }).serialize(serializer)
}

pub(super) fn in_full(arguments: &[String]) -> String {
    format!("number-wheel {}", command_line(arguments))
}
