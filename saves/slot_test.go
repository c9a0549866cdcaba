//go:build !js

package saves

import "testing"

// cramped is a shelf that is full once it holds a number of things.
type cramped struct {
	shelf
	room int
}

func (c cramped) write(name string, data []byte) error {
	if names, err := c.names(); err != nil || len(names) >= c.room {
		return errFull
	}
	return c.shelf.write(name, data)
}

// stalled is a shelf whose writes wait until resume is closed.
type stalled struct {
	shelf
	resume chan struct{}
}

func (s stalled) write(name string, data []byte) error {
	<-s.resume
	return s.shelf.write(name, data)
}

func TestSaveSoonNeitherWaitsNorOvertakes(t *testing.T) {
	r := newRig(t)
	slot := r.create("Mira", 1)
	slow := stalled{r.shelf, make(chan struct{})}
	slot.shelf = slow
	g := sample("Mira", 1)
	for g.Floors = 2; g.Floors <= 20; g.Floors++ {
		slot.SaveSoon(g)
	}
	close(slow.resume)
	must(t, slot.Close())
	r.expect(slot.ID(), 20, nil)
	r.overwrite(slot.ID(), 0, "")
	r.expect(slot.ID(), 19, ErrDamaged)
}

func TestAFailedWriteLeavesTheLastGoodSave(t *testing.T) {
	r := newRig(t)
	slot := r.create("Mira", 3)
	slot.shelf = cramped{r.shelf, 0}

	slot.SaveSoon(sample("Mira", 4))
	wantError(t, slot.Save(sample("Mira", 5)), errFull)
	wantError(t, slot.Err(), errFull)
	must(t, slot.Err())
	wantError(t, slot.Save(&Game{}), errNoHero)

	slot.SaveSoon(sample("Mira", 6))
	wantError(t, slot.Close(), errFull)
	r.expect(slot.ID(), 3, nil)
}

func TestEarlierCopiesMakeWayWhenRoomIsShort(t *testing.T) {
	r := newRig(t)
	slot := r.create("Mira", 3)
	slot.shelf = cramped{r.shelf, 2}
	must(t, slot.Save(sample("Mira", 4)))
	r.expect(slot.ID(), 4, nil)
}

func TestAnUnfinishedWriteIsIgnoredThenSweptUp(t *testing.T) {
	r := newRig(t)
	slot := r.create("Mira", 1)
	unfinished := slot.ID().recordName(2, kindSave) + "4040123"
	must(t, r.shelf.write(unfinished, []byte(`{"vers`)))
	r.expect(slot.ID(), 1, nil)

	must(t, slot.Save(sample("Mira", 2)))
	r.expect(slot.ID(), 2, nil)
	if left := r.files(unfinished); len(left) > 0 {
		t.Errorf("left %q", left)
	}
}
