//! Nested lists as JSON, Python, Rust and Java print them. No one library reads them all.

use crate::checker::Value;

/// Boards need three levels at most.
const DEEPEST: usize = 32;
/// Word processors and web pages curl quotes.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    Syntax { offset: usize, cause: String },
    TooManyValues,
}

/// `most_values` bounds the memory that the result takes.
pub fn parse(text: &str, most_values: usize) -> Result<Value, Error> {
    let (value, rest) = parse_start(text, most_values)?;
    let Some(extra) = rest.chars().next() else { return Ok(value) };
    let cause = format!("found {extra:?} after the end of the list");
    Err(Error::Syntax { offset: text.len() - rest.len(), cause })
}

/// The value that the text starts with, and the text after it.
pub fn parse_start(text: &str, most_values: usize) -> Result<(Value, &str), Error> {
    let mut parser = Parser { length: text.len(), rest: text, values_left: most_values };
    let value = parser.value(0)?;
    Ok((value, parser.rest.trim_start()))
}

struct Parser<'a> {
    length: usize,
    rest: &'a str,
    values_left: usize,
}

impl Parser<'_> {
    fn fail<T>(&self, cause: impl Into<String>) -> Result<T, Error> {
        Err(Error::Syntax { offset: self.length - self.rest.len(), cause: cause.into() })
    }

    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn take(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn value(&mut self, depth: usize) -> Result<Value, Error> {
        self.values_left = self.values_left.checked_sub(1).ok_or(Error::TooManyValues)?;
        match self.peek() {
            None => self.fail("the text ends inside a list: is a `]` missing?"),
            Some('[' | '(') if depth == DEEPEST => {
                self.fail(format!("lists are nested over {DEEPEST} deep"))
            }
            Some('[') => self.list(']', depth),
            Some('(') => self.list(')', depth),
            Some(first) => match QUOTES.iter().find(|(open, _)| *open == first) {
                Some(&(_, close)) => self.string(close),
                None => self.word(first),
            },
        }
    }

    fn list(&mut self, close: char, depth: usize) -> Result<Value, Error> {
        self.take();
        let mut items = Vec::new();
        while self.peek() != Some(close) {
            items.push(self.value(depth + 1)?);
            match self.peek() {
                Some(',') => drop(self.take()),
                Some(other) if other != close => {
                    return self.fail(format!("expected `,` or `{close}`, found {other:?}"));
                }
                _ => {}
            }
        }
        self.take();
        items.shrink_to_fit();
        Ok(Value::List(items))
    }

    fn word(&mut self, first: char) -> Result<Value, Error> {
        let in_word = |symbol: char| symbol.is_alphanumeric() || ".-+_".contains(symbol);
        let rest = self.rest.trim_start_matches(in_word);
        let word = &self.rest[..self.rest.len() - rest.len()];
        if word.is_empty() {
            return self.fail(format!("expected a list or a string, found {first:?}"));
        }
        self.rest = rest;
        // Java prints a list's strings without quotes.
        let is_row = word.chars().all(|symbol| "Q.".contains(symbol));
        Ok(if is_row { Value::Text(word.into()) } else { Value::Other(word.into()) })
    }

    fn string(&mut self, close: char) -> Result<Value, Error> {
        self.take();
        let mut text = String::new();
        while !self.rest.starts_with('\n') {
            match self.take() {
                None => break,
                Some('\\') => text.push(self.escape()?),
                Some(symbol) if symbol == close => return Ok(Value::Text(text)),
                Some(symbol) => text.push(symbol),
            }
        }
        self.fail(format!("a string has no closing {close}"))
    }

    fn escape(&mut self) -> Result<char, Error> {
        let digits = match self.take() {
            Some('n') => return Ok('\n'),
            Some('r') => return Ok('\r'),
            Some('t') => return Ok('\t'),
            Some('b') => return Ok('\u{8}'),
            Some('f') => return Ok('\u{c}'),
            Some('0') => return Ok('\0'),
            Some(itself @ ('\\' | '/' | '"' | '\'')) => return Ok(itself),
            Some('x') => self.rest.get(..2),
            Some('u') if self.rest.starts_with('{') => self.rest.split_inclusive('}').next(),
            Some('u') => self.rest.get(..4),
            Some('U') => self.rest.get(..8),
            _ => None,
        };
        let code =
            digits.and_then(|digits| u32::from_str_radix(digits.trim_matches(['{', '}']), 16).ok());
        let (Some(digits), Some(code)) = (digits, code) else {
            return self.fail("a string has an unknown escape after `\\`");
        };
        self.rest = &self.rest[digits.len()..];
        Ok(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
