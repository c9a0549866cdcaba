package ui

import "ponor/internal/tongue"

// Ask is a dialog whose buttons it translates. It returns the English of the one
// chosen, or "". The last is the safe one: Back chooses it, and so does Confirm unless
// another is steered to. If a catalogue gives two the same word, both are the safer.
func (c *Context) Ask(title, message string, buttons ...tongue.Text) tongue.Text {
	return c.ask(title, message, buttons, len(buttons)-1)
}

// Propose is Ask for something harmless: Confirm chooses the first button.
func (c *Context) Propose(title, message string, buttons ...tongue.Text) tongue.Text {
	return c.ask(title, message, buttons, 0)
}

func (c *Context) ask(title, message string, buttons []tongue.Text, preferred int) (chosen tongue.Text) {
	words := make([]string, len(buttons))
	for i, button := range buttons {
		words[i] = c.Say(button)
	}
	answer := c.dialog(title, message, words, preferred)
	for i, word := range words {
		if word == answer {
			chosen = buttons[i]
		}
	}
	return chosen
}
