package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// comparison finds what one JSON schema accepts and its successor does not.
type comparison struct {
	// prunes is set for a CRD, where the API server drops the fields that the schema does not name.
	prunes bool
}

func compareValuesSchemas(released, current object) []string {
	return comparison{}.schemas("", inline(released, released), inline(current, current))
}

// inline replaces each $ref to a definition with that definition. Any other $ref is then compared as text.
func inline(value any, root object) any {
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = inline(item, root)
		}
		return items
	case object:
		reference, _ := value["$ref"].(string)
		name, isLocal := strings.CutPrefix(reference, "#/definitions/")
		if definition := asObject(root["definitions"])[name]; isLocal && definition != nil {
			return inline(definition, root)
		}
		fields := object{}
		for key, field := range value {
			fields[key] = inline(field, root)
		}
		return fields
	default:
		return value
	}
}

// schemas compares two schemas. One that is nil or true accepts everything, and one that is false nothing.
func (c comparison) schemas(path string, released, current any) (breaks []string) {
	place := cmp.Or(path, ".") + ": "
	switch {
	case released == false:
		return nil
	case current == false:
		return []string{place + "no longer allowed"}
	}
	before, after := asObject(released), asObject(current)
	for _, keyword := range keys(before, after) {
		switch keyword {
		case "properties":
			breaks = append(breaks, c.properties(path, before, after)...)
		case "items":
			breaks = append(breaks, c.schemas(path+"[]", before[keyword], after[keyword])...)
		case "additionalProperties":
			breaks = append(breaks, c.schemas(path+".*", c.otherFields(before), c.otherFields(after))...)
		case "x-kubernetes-validations":
			added := slices.DeleteFunc(without(rules(after[keyword]), rules(before[keyword])), func(rule any) bool { return c.isAboutNewField(rule, before) })
			breaks = append(breaks, within(place, each("the rule %s is new or changed", added))...)
		default:
			breaks = append(breaks, within(place, c.keyword(keyword, before[keyword], after[keyword]))...)
		}
	}
	return breaks
}

// properties allows a new field only if it takes all that the release took under its name, which is usually nothing.
func (c comparison) properties(path string, released, current object) (breaks []string) {
	before, after := asObject(released["properties"]), asObject(current["properties"])
	for _, name := range keys(before, after) {
		field := path + "." + name
		switch {
		case after[name] == nil:
			breaks = append(breaks, field+": the field was removed")
		case before[name] == nil:
			breaks = append(breaks, c.schemas(field, c.otherFields(released), after[name])...)
		default:
			breaks = append(breaks, c.schemas(field, before[name], after[name])...)
		}
	}
	return breaks
}

// otherFields is the schema of the fields that an object's schema does not name.
func (c comparison) otherFields(schema object) any {
	if others, set := schema["additionalProperties"]; set {
		return others
	}
	return !c.prunes || schema["x-kubernetes-preserve-unknown-fields"] == true
}

// keyword counts every change as a break, unless it is known to widen.
func (c comparison) keyword(keyword string, before, after any) []string {
	switch keyword {
	case "description", "title", "example", "examples", "$comment", "definitions":
		return nil
	case "required":
		return each("%s is now required", without(asList(after), asList(before)))
	}
	if c.widens(keyword, before, after) {
		return nil
	}
	return changed(keyword, before, after)
}

func (c comparison) widens(keyword string, before, after any) bool {
	switch keyword {
	case "type":
		allowed := asList(after)
		if slices.Contains(allowed, "number") {
			allowed = append(slices.Clone(allowed), "integer")
		}
		return after == nil || before != nil && len(without(asList(before), allowed)) == 0
	case "enum":
		return after == nil || before != nil && len(without(asList(before), asList(after))) == 0
	case "maximum", "maxLength", "maxItems", "maxProperties":
		return after == nil || isBelow(before, after)
	case "minimum", "minLength", "minItems", "minProperties":
		return after == nil || isBelow(after, before)
	case "exclusiveMaximum", "exclusiveMinimum", "uniqueItems":
		return after == nil || after == false
	case "pattern", "format", "const", "multipleOf", "not", "oneOf", "allOf", "propertyNames":
		return after == nil
	case "nullable", "x-kubernetes-preserve-unknown-fields", "x-kubernetes-int-or-string":
		return after == true
	case "anyOf":
		return after == nil || before != nil && c.keepsAlternatives(asList(before), asList(after))
	case "dependencies":
		return !slices.ContainsFunc(keys(asObject(after)), func(field string) bool {
			return len(without(asList(asObject(after)[field]), asList(asObject(before)[field]))) > 0
		})
	default:
		return false
	}
}

func (c comparison) keepsAlternatives(before, after []any) bool {
	for _, released := range before {
		if !slices.ContainsFunc(after, func(current any) bool { return len(c.schemas("", released, current)) == 0 }) {
			return false
		}
	}
	return true
}

func isBelow(a, b any) bool {
	low, hasLow := a.(float64)
	high, hasHigh := b.(float64)
	return hasLow && hasHigh && low < high
}

// rules are CEL rules without their wording, which may change.
func rules(validations any) []any {
	return omit(validations, "message", "messageExpression", "reason", "fieldPath")
}

var absenceTest = regexp.MustCompile(`^!has\(self\.([\w.]+)\)$`)

// isAboutNewField reports whether a rule holds for all that the release could store, since it begins with alternatives
// of the form !has(self.FIELD), and the release pruned one of those fields. Only ?: binds more loosely than they do.
func (c comparison) isAboutNewField(rule any, released object) bool {
	text, _ := asObject(rule)["rule"].(string)
	if strings.Contains(text, "?") {
		return false
	}
	for alternative := range strings.SplitSeq(text, " || ") {
		match := absenceTest.FindStringSubmatch(alternative)
		if match == nil {
			return false
		}
		schema := released
		for name := range strings.SplitSeq(match[1], ".") {
			field := asObject(schema["properties"])[name]
			if field == nil && c.otherFields(schema) == false {
				return true
			} else if field == nil {
				break
			}
			schema = asObject(field)
		}
	}
	return false
}
