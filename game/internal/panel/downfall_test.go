package panel

import (
	"testing"

	"ponor/internal/event"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
)

func TestADeathNamesTheMonsterThatDidMost(t *testing.T) {
	d := deskOf(t, "hajduk")
	d.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 5"}})
	monsters := d.s.Floor.Monsters
	keeper, other := monsters[0], monsters[len(monsters)-1]
	if d.witnessHarm(&event.Event{Kind: event.Hurt, Amount: 99}); d.Slayer() != "" {
		t.Errorf("a hazard is %q", d.Slayer())
	}
	for _, e := range []event.Event{{Who: keeper.ID, Amount: 20}, {Who: keeper.ID, Amount: 20}, {Who: other.ID, Amount: 30}} {
		e.Kind = event.Hurt
		d.witnessHarm(&e)
	}
	if got, want := d.Slayer(), "Slain by: The Dragon's Child"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADeathIsPutDownToWhatLatelyHurtMost(t *testing.T) {
	d := deskOf(t, "hajduk")
	const cold items.DamageType = "cold"
	d.witnessHarm(&event.Event{Kind: event.Hurt, Type: items.Piercing, Amount: 500})
	d.s.Floor.Now += 4 * tick.Second
	d.witnessHarm(&event.Event{Kind: event.Hurt, Type: cold, Amount: 30})
	d.witnessHarm(&event.Event{Kind: event.Suffered, Type: cold, Amount: 30})
	d.witnessHarm(&event.Event{Kind: event.Hurt, Type: items.Piercing, Amount: 40})
	if got, want := d.Downfall(), "You took 100 damage in your last 3 seconds, chiefly cold. Your resistance to it here is 0%."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if d.witnessHarm(&event.Event{Kind: event.Arrived}); d.Downfall() != "" {
		t.Errorf("on another floor it still says %q", d.Downfall())
	}
}
