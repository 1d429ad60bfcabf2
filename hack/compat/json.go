package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// asObject is nil for anything but an object.
func asObject(value any) object {
	fields, _ := value.(object)
	return fields
}

// asList reads a single value as a list of one, as the keyword "type" allows.
func asList(value any) []any {
	if list, isList := value.([]any); isList || value == nil {
		return list
	}
	return []any{value}
}

// keys returns, in order, each key that any of the objects has.
func keys(objects ...object) []string {
	all := object{}
	for _, fields := range objects {
		maps.Copy(all, fields)
	}
	return slices.Sorted(maps.Keys(all))
}

// without returns the items of list that others lacks.
func without(list, others []any) []any {
	return slices.DeleteFunc(slices.Clone(list), func(item any) bool {
		return slices.ContainsFunc(others, func(other any) bool { return reflect.DeepEqual(item, other) })
	})
}

// omit returns a list's objects without some of their keys.
func omit(list any, omitted ...string) (items []any) {
	for _, item := range asList(list) {
		fields := maps.Clone(asObject(item))
		maps.DeleteFunc(fields, func(key string, _ any) bool { return slices.Contains(omitted, key) })
		items = append(items, fields)
	}
	return items
}

func show(value any) string {
	if value == nil {
		return "unset"
	}
	text, _ := json.Marshal(value) // It came from JSON.
	return string(text)
}

// each formats one break for each item.
func each(format string, items []any) (breaks []string) {
	for _, item := range items {
		breaks = append(breaks, fmt.Sprintf(format, show(item)))
	}
	return breaks
}

// changed is one break, unless the values are equal.
func changed(what string, before, after any) []string {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	return []string{fmt.Sprintf("%s was %s and is %s", what, show(before), show(after))}
}
