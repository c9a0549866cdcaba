// Command balance has the bot play the bundled world many times over, and
// writes the tables and charts of docs/balance.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"sync"

	"ponor/bot"
	"ponor/internal/dice"
	"ponor/worlds"
)

// plan is how much is played.
type plan struct {
	// seeds is the runs of each class, and vowSeeds those of each class under each vow.
	seeds, vowSeeds, floors int
}

func main() {
	var p plan
	flag.IntVar(&p.seeds, "seeds", 10, "runs of each class")
	flag.IntVar(&p.vowSeeds, "vow-seeds", 3, "runs of each class without crafts, and without new gear")
	flag.IntVar(&p.floors, "floors", 60, "the last floor of a run")
	world := flag.String("world", worlds.BundledID, "the world's name, folder or zip")
	charts := flag.String("charts", "", "a folder for the charts, such as docs/pictures")
	flag.Parse()
	if err := p.carryOut(*world, *charts); err != nil {
		fmt.Fprintln(os.Stderr, "balance:", err)
		os.Exit(1)
	}
}

func (p plan) carryOut(world, charts string) error {
	if p.seeds < 1 || p.vowSeeds < 0 || p.floors < 1 {
		return errors.New("-seeds and -floors must be at least 1, and -vow-seeds at least 0")
	}
	w, faults := worlds.Load(world, "")
	if w == nil {
		return faults.Err()
	}
	if charts != "" { // before the runs, which take minutes
		if err := os.MkdirAll(charts, 0o755); err != nil {
			return err
		}
	}
	runs, err := p.play(w)
	if err != nil {
		return err
	}
	if fmt.Print(report(w, runs, p.floors)); charts == "" {
		return nil
	}
	return drawCharts(charts, w, runs, p.floors)
}

// play plays every run, as many at once as there are processors.
func (p plan) play(w *worlds.World) ([]run, error) {
	var entrants []entrant
	for _, vow := range [...]bot.Vow{bot.NoVow, bot.NoCrafts, bot.NoNewGear} {
		seeds := p.vowSeeds
		if vow == bot.NoVow {
			seeds = p.seeds
		}
		for _, class := range w.Heroes.Classes {
			for seed := range dice.Seed(seeds) {
				entrants = append(entrants, entrant{class.ID, seed + 1, vow})
			}
		}
	}
	runs, errs := make([]run, len(entrants)), make([]error, len(entrants))
	var playing sync.WaitGroup
	seats := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, e := range entrants {
		seats <- struct{}{}
		playing.Go(func() {
			runs[i], errs[i] = e.play(w, p.floors)
			fmt.Fprintf(os.Stderr, "%d of %d: %v came to floor %d in %.0f minutes, dying on floors %v\n",
				i+1, len(entrants), e, len(runs[i].floors), runs[i].total(minutes), runs[i].graves())
			<-seats
		})
	}
	playing.Wait()
	return runs, errors.Join(errs...)
}
