package ui

import "ponor/internal/tongue"

// Ask is Dialog with buttons that it translates. It returns the English of the
// one chosen, or "". If a catalogue gives two the same word, both are the safer.
func (c *Context) Ask(title, message string, buttons ...tongue.Text) (chosen tongue.Text) {
	words := make([]string, len(buttons))
	for i, button := range buttons {
		words[i] = c.Say(button)
	}
	answer := c.dialog(title, message, words...)
	for i, word := range words {
		if word == answer {
			chosen = buttons[i]
		}
	}
	return chosen
}
