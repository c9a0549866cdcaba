package overlay

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"ponor/items"
	"ponor/worlds/internal/folder"
	"ponor/worlds/internal/report"
)

// IDs turns the plain numbers of a file into keys. It has an entry for each
// type of id, which is a struct round one items.Key.
type IDs map[reflect.Type]func(at report.Place, path string, number int) items.Key

// Apply lays the document over a value. An object changes only the keys that
// it has; null removes a map's entry; anything else replaces what was there.
// A value that is at fault is reported and changes nothing.
func Apply[T any](d *Document, onto *T, ids IDs) {
	decoder{d, ids, map[reflect.Type]map[string][]int{}}.value("", &d.root, reflect.ValueOf(onto).Elem())
}

type decoder struct {
	*Document
	ids IDs
	// fields keeps what fieldsOf found for each struct, since a file may have hundreds of one type.
	fields map[reflect.Type]map[string][]int
}

func (d decoder) value(path string, v *hujson.Value, onto reflect.Value) {
	d.note(path, v)
	if resolve, isID := d.ids[onto.Type()]; isID {
		if n, ok := d.whole(path, v); ok {
			onto.Field(0).Set(reflect.ValueOf(resolve(d.At(path), path, int(n))))
		}
		return
	}
	if custom, ok := reflect.TypeAssert[json.Unmarshaler](onto.Addr()); ok {
		plain := v.Clone()
		plain.Minimize()
		if err := custom.UnmarshalJSON(plain.Pack()); err != nil {
			d.Errorf(path, "%v", err)
		}
		return
	}
	switch onto.Kind() {
	case reflect.Struct, reflect.Map:
		d.object(path, v, onto)
	case reflect.Slice, reflect.Array:
		d.list(path, v, onto)
	case reflect.String:
		d.text(path, v, onto)
	case reflect.Bool:
		if kind := v.Value.Kind(); kind == 't' || kind == 'f' {
			onto.SetBool(kind == 't')
		} else {
			d.expected(path, v, "true or false")
		}
	default:
		if n, ok := d.whole(path, v); ok {
			onto.SetInt(n)
		}
	}
}

func (d decoder) expected(path string, v *hujson.Value, what string) {
	found := "this"
	if literal, ok := v.Value.(hujson.Literal); ok {
		found = report.Quote(literal.String())
	}
	d.Errorf(path, "%s does not belong here; type %s", found, what)
}

func (d decoder) whole(path string, v *hujson.Value) (int64, bool) {
	literal, _ := v.Value.(hujson.Literal)
	n, err := strconv.ParseInt(string(literal), 10, 32)
	if err != nil {
		d.expected(path, v, "a whole number of up to nine digits, without quotes")
	}
	return n, err == nil
}

func (d decoder) text(path string, v *hujson.Value, onto reflect.Value) {
	literal, _ := v.Value.(hujson.Literal)
	switch {
	case literal.Kind() != '"':
		d.expected(path, v, "text in double quotes")
	case folder.Garbled(literal.String()):
		d.Errorf(path, folder.NotUTF8)
	default:
		onto.SetString(literal.String())
	}
}

func (d decoder) list(path string, v *hujson.Value, onto reflect.Value) {
	list, ok := v.Value.(*hujson.Array)
	switch {
	case onto.Kind() == reflect.Array && (!ok || len(list.Elements) != onto.Len()):
		d.expected(path, v, "a list of exactly "+strconv.Itoa(onto.Len())+" in [ ]")
		return
	case !ok:
		d.expected(path, v, "a list in [ ]")
		return
	case onto.Kind() == reflect.Slice:
		onto.Set(reflect.MakeSlice(onto.Type(), len(list.Elements), len(list.Elements)))
	}
	for i := range list.Elements {
		d.value(join(path, strconv.Itoa(i)), &list.Elements[i], onto.Index(i))
	}
}

func (d decoder) object(path string, v *hujson.Value, onto reflect.Value) {
	object, ok := v.Value.(*hujson.Object)
	if !ok {
		d.expected(path, v, `keys and values in { }`)
		return
	}
	seen := map[string]bool{}
	for i := range object.Members {
		key, value := keyOf(&object.Members[i]), &object.Members[i].Value
		at := join(path, key)
		d.note(at, value)
		if seen[key] {
			d.Warnf(at, "the key is repeated, and the later one counts; remove one")
		}
		seen[key] = true
		if onto.Kind() == reflect.Map {
			d.entry(at, key, value, onto)
		} else {
			d.field(at, key, value, onto)
		}
	}
}

func (d decoder) entry(path, name string, v *hujson.Value, onto reflect.Value) {
	if onto.IsNil() {
		onto.Set(reflect.MakeMap(onto.Type()))
	}
	key := reflect.ValueOf(name).Convert(onto.Type().Key())
	if v.Value.Kind() == 'n' {
		onto.SetMapIndex(key, reflect.Value{})
		return
	}
	entry := reflect.New(onto.Type().Elem()).Elem()
	if old := onto.MapIndex(key); old.IsValid() {
		entry.Set(old)
	}
	d.value(path, v, entry)
	onto.SetMapIndex(key, entry)
}

func (d decoder) field(path, key string, v *hujson.Value, onto reflect.Value) {
	fields, met := d.fields[onto.Type()]
	if !met {
		fields = fieldsOf(onto.Type())
		d.fields[onto.Type()] = fields
	}
	if index, known := fields[key]; known {
		d.value(path, v, onto.FieldByIndex(index))
		return
	}
	d.Warnf(path, "the key is unknown and is skipped; the keys here are %s",
		strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
}

// fieldsOf gives the index of each field that has a JSON name.
func fieldsOf(t reflect.Type) map[string][]int {
	fields := map[string][]int{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			fields[name] = field.Index
		}
	}
	return fields
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}
