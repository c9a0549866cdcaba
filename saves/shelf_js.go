package saves

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
)

// keyPrefix keeps our keys and locks apart from others on the same site.
const keyPrefix = "ponor/"

const (
	errBlocked  Problem = "The browser does not let this page keep anything. Allow site data for it, so that heroes can be saved."
	errInsecure Problem = "Heroes can be saved only when the game is served over HTTPS or from this computer."
)

// DefaultDir returns "": the browser has no folders.
func DefaultDir() (string, error) { return "", nil }

// localStorage is a shelf in the browser. It is synchronous, so a save made as
// the page closes still lands.
type localStorage struct {
	items, locks js.Value
	// letGo settles when the browser has freed the lock last released.
	letGo js.Value
}

func openShelf(string) (shelf, error) {
	// Merely naming localStorage throws where it is blocked, and Go can catch
	// only what a call throws.
	items, err := call(js.Global().Get("Reflect"), "get", js.Global(), js.ValueOf("localStorage"))
	if err != nil || !items.Truthy() {
		return nil, errBlocked
	}
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return nil, errInsecure
	}
	return &localStorage{items: items, locks: locks}, nil
}

func key(name string) js.Value { return js.ValueOf(keyPrefix + name) }

func (s *localStorage) names() ([]string, error) {
	keys, err := call(js.Global().Get("Object"), "keys", s.items)
	if err != nil {
		return nil, err
	}
	var names []string
	for i := range keys.Length() {
		if name, ours := strings.CutPrefix(keys.Index(i).String(), keyPrefix); ours {
			names = append(names, name)
		}
	}
	return names, nil
}

func (s *localStorage) read(name string) ([]byte, error) {
	value, err := call(s.items, "getItem", key(name))
	switch {
	case err != nil:
		return nil, err
	case value.IsNull():
		return nil, ErrMissing.because(fs.ErrNotExist)
	case js.Global().Call("Object", value).Length() > sizeLimit:
		return nil, errTooLarge
	}
	return []byte(value.String()), nil
}

func (s *localStorage) write(name string, data []byte) error {
	_, err := call(s.items, "setItem", key(name), js.ValueOf(string(data)))
	return err
}

// rename removes before it writes, so that it needs no room for a second copy.
func (s *localStorage) rename(from, to string) error {
	value, err := call(s.items, "getItem", key(from))
	if err != nil {
		return err
	}
	if err := s.remove(from); err != nil {
		return err
	}
	if _, err := call(s.items, "setItem", key(to), value); err != nil {
		_, undoErr := call(s.items, "setItem", key(from), value)
		return errors.Join(err, undoErr)
	}
	return nil
}

func (s *localStorage) remove(name string) error {
	_, err := call(s.items, "removeItem", key(name))
	return err
}

// lock takes a Web Lock, which the browser frees if the tab closes or crashes.
// It waits for the browser, so it must not run inside a JavaScript callback;
// releasing does not wait, and may.
func (s *localStorage) lock(id ID) (func() error, error) {
	<-settled(s.letGo)

	// The browser holds the lock until the promise that it is given resolves.
	tenure := js.Global().Get("Promise").Call("withResolvers")
	granted := make(chan bool, 1)
	answer := callback(func(lock js.Value) js.Value {
		granted <- lock.Truthy()
		return tenure.Get("promise")
	})
	defer answer.Release()
	options := js.Global().Get("Object").New()
	options.Set("ifAvailable", true)
	request := s.locks.Call("request", key(string(id)), options, answer)
	release := func() error {
		tenure.Call("resolve")
		s.letGo = request
		return nil
	}

	select {
	case ours := <-granted:
		if !ours {
			tenure.Call("resolve")
			return nil, ErrHeld
		}
		return release, nil
	case <-settled(request): // rejected without an answer
		return nil, errBlocked
	}
}

func (*localStorage) offFrame(work func()) { work() }
