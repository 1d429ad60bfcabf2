package main

import (
	"fmt"
	"slices"
)

func compareCRDs(released, current object) (breaks []string) {
	before, after := asObject(released["spec"]), asObject(current["spec"])
	for _, key := range []string{"group", "scope"} {
		breaks = append(breaks, changed(key, before[key], after[key])...)
	}
	names := asObject(before["names"])
	for _, key := range keys(names) {
		breaks = append(breaks, each("names."+key+" lost %s", without(asList(names[key]), asList(asObject(after["names"])[key])))...)
	}
	for _, version := range asList(before["versions"]) {
		name := asObject(version)["name"]
		breaks = append(breaks, within(fmt.Sprint(name, ": "), compareVersions(asObject(version), findVersion(after, name)))...)
	}
	return breaks
}

func findVersion(spec object, name any) object {
	for _, version := range asList(spec["versions"]) {
		if asObject(version)["name"] == name {
			return asObject(version)
		}
	}
	return nil
}

func compareVersions(before, after object) (breaks []string) {
	switch {
	case after == nil:
		return []string{"the version was removed"}
	case before["served"] == true && after["served"] != true:
		return []string{"the version is no longer served"}
	}
	subresources := asObject(before["subresources"])
	for _, name := range keys(subresources) {
		breaks = append(breaks, changed("the subresource "+name, subresources[name], asObject(after["subresources"])[name])...)
	}
	columns := func(version object) []any { return omit(version["additionalPrinterColumns"], "description") }
	schema := func(version object) any { return asObject(version["schema"])["openAPIV3Schema"] }
	return slices.Concat(breaks,
		each("the column %s was removed or changed", without(columns(before), columns(after))),
		each("the selectable field %s was removed", without(asList(before["selectableFields"]), asList(after["selectableFields"]))),
		comparison{prunes: true}.schemas("", schema(before), schema(after)),
	)
}
