package worlds

import (
	"regexp"
	"strings"

	"ponor/items"
	"ponor/town"
	"ponor/worlds/internal/report"
	"ponor/worlds/internal/rows"
)

// The letters that the game runs in GIVE and TAKE, and in IF.
const (
	tradeLetters = "ISTZGHM"
	termLetters  = tradeLetters + "EV#"
)

var (
	// thingForm is letters, then a number, then perhaps a count.
	thingForm = regexp.MustCompile(`^([A-Z]+|#)(\d*)(?:[._](\d+))?$`)
	// termForm is a term with the signs before it.
	termForm = regexp.MustCompile(`([+\s-]*)([^+-]*)`)
)

// condition reads the terms of an IF, and reports whether the game runs them all.
func (s *script) condition(text string) (condition town.Condition, runs bool) {
	if text == "" {
		return nil, true
	}
	runs = true
	for either := range strings.SplitSeq(text, "|") {
		var all []town.Term
		for _, term := range termForm.FindAllStringSubmatch(either, -1) {
			thing, ok := s.thing("IF", strings.TrimSpace(term[2]), termLetters)
			all, runs = append(all, town.Term{Thing: thing, Not: strings.Contains(term[1], "-")}), runs && ok
		}
		condition = append(condition, all)
	}
	return condition, runs
}

// thing reads an operand such as I40.2, and reports whether the game runs it.
func (s *script) thing(command, text, letters string) (town.Thing, bool) {
	form := thingForm.FindStringSubmatch(strings.ToUpper(text))
	known := form != nil && len(form[1]) == 1 && strings.Contains(letters, form[1])
	switch {
	case form == nil || known && form[2] == "":
		s.log.Errorf(s.at, "%s: %s is not a letter and a number; type it as in I40, I40.2 or G100", command, report.Quote(text))
		return town.Thing{}, false
	case !known:
		s.log.Warnf(s.at, "%s: Ponor does not run %s here, so it is skipped; the letters it runs are %s",
			command, form[1], strings.Join(strings.Split(letters, ""), ", "))
		return town.Thing{}, false
	}
	number, _ := rows.Whole(form[2]) // the form has only digits
	count, _ := rows.Whole(form[3])
	thing := town.Thing{Letter: town.Letter(form[1][0]), Amount: max(count, 1)}
	refer := func(g *ledger) items.Key { return g.refer(s.layer, s.at, command, number) }
	most := mostGold
	switch thing.Letter {
	case town.Item, town.Worn:
		thing.Row, most = refer(s.items), mostStack
	case town.Spell:
		thing.Row = refer(s.spells)
	case town.Trophy:
		thing.Row, most = refer(s.trophies), mostFigure
	case town.Token: // which needs no row
		thing.Row = s.tokens.resolve(s.layer, number)
	default:
		thing.Amount = number
	}
	if thing.Amount > most {
		s.log.Warnf(s.at, "%s: %s is beyond what Ponor uses and is read as %d; type no more", command, text, most)
		thing.Amount = most
	}
	return thing, true
}
