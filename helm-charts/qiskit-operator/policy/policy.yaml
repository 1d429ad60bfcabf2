# Bounds on playgrounds and classrooms. Edit the first variables and apply this folder with kubectl, or let the chart
# set them from its values. docs/policy.md has the manual. The rules use only the CEL that Kubernetes 1.30 accepts.
#
# The parameters are variables, and not a ConfigMap, because an API server stops following ConfigMap parameters for
# good once their last binding is deleted, and because a parameter object that is missing would refuse every write.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: qiskit-operator-bounds
spec:
  variables:
    # The parameters, each in JSON.
    - {name: imagePrefixes, expression: '[]'}  # Such as ["registry.example.edu/qiskit"]. Empty allows any image.
    - {name: hostSuffixes, expression: '[]'}  # Such as ["lab.example.edu"]. Empty allows any host.
    - {name: maxResources, expression: '{}'}  # Such as {"cpu": "4", "memory": "8Gi"}. Empty allows any resources.
    - {name: maxStorage, expression: '""'}  # Such as "20Gi". Empty allows any size.
    - {name: maxWorkers, expression: '1000'}
    - {name: priorityClasses, expression: '[]'}  # Empty allows none.
    - {name: runtimeClasses, expression: '[]'}  # Empty allows none.
    - {name: allowAuthDisabled, expression: 'false'}
    - {name: allowLoadBalancer, expression: 'false'}

    # Each rule compares what is asked with what was there, so it reads pairs: [after, before].
    - name: objects
      expression: '[dyn(object), oldObject == null ? dyn({}) : dyn(oldObject)]'
    # A playground's spec, a classroom's template, or the part of a spec that the scale subresource sets.
    - name: specs
      expression: |-
        variables.objects.map(o,
          request.kind.kind == 'Scale' ? dyn({'workers': {'size': o.?spec.?replicas.orValue(0)}}) :
          request.kind.kind == 'QiskitClassroom' ? o.?spec.?template.orValue({}) : o.?spec.orValue({}))
    - name: path
      expression: "request.kind.kind == 'QiskitClassroom' ? 'spec.template.' : 'spec.'"
    # That spec, and then each of a classroom's profiles beside the one of its name that was there.
    - name: variants
      expression: |-
        [{'path': dyn(variables.path), 'specs': dyn(variables.specs)}] + variables.objects[0].?spec.?profiles.orValue([]).map(profile, {
          'path': dyn('spec.profiles[' + string(profile.name) + '].'),
          'specs': dyn([dyn(profile), dyn((variables.objects[1].?spec.?profiles.orValue([]).filter(old, old.name == profile.name) + [dyn({})])[0])])})

    # A prefix ends where a part of the name ends. After a bare host, a colon would begin another port or a tag.
    - name: imageRefusals
      expression: |-
        variables.variants.map(v, {'path': string(v.path), 'image': string(v.specs[0].?image.orValue('')), 'before': string(v.specs[1].?image.orValue(''))})
          .filter(v, v.image != '' && v.image != v.before && size(variables.imagePrefixes) > 0 &&
            !variables.imagePrefixes.exists(prefix, v.image == prefix ||
              (prefix.endsWith('/') ? [''] : prefix.contains('/') ? ['/', ':', '@'] : ['/']).exists(end, v.image.startsWith(prefix + end))))
          .map(v, v.path + 'image is ' + v.image + ', but only images from ' + variables.imagePrefixes.join(', ') + ' are allowed; leave it out for the default')

    # The fields that name hosts, with the annotations by which NGINX, HAProxy, Kong and ExternalDNS take further ones.
    - name: hostFields
      expression: |-
        [0, 1].map(i,
          [{'field': 'spec.expose.host', 'hosts': string(variables.specs[i].?expose.?host.orValue(''))}] +
          [variables.objects[i].?spec.?domain.orValue('')].filter(domain, domain != '')
            .map(domain, {'field': 'spec.domain', 'hosts': 'CLASS-ID.' + string(domain)}) +
          variables.specs[i].?expose.?annotations.orValue({})
            .filter(key, key.matches('/(server-alias(-regex)?|host-aliases)$|^external-dns[^/]*/(internal-)?hostname$'))
            .map(key, {'field': variables.path + 'expose.annotations[' + string(key) + ']', 'hosts': string(variables.specs[i].expose.annotations[key])}))
    - name: formerHosts
      expression: variables.hostFields[1].map(f, string(f.hosts)).join(',').findAll('[^\\s,]+')
    # A wildcard or a regular expression is no host, however it ends.
    - name: hostRefusals
      expression: |-
        variables.hostFields[0]
          .filter(f, size(variables.hostSuffixes) > 0 && !(f in variables.hostFields[1]))
          .map(f, f.hosts.findAll('[^\\s,]+')
            .filter(host, !(host in variables.formerHosts) && !(host.matches('^[-.a-zA-Z0-9]+$') && !f.field.endsWith('-regex]') &&
              variables.hostSuffixes.exists(suffix, host == suffix || host.endsWith(suffix.startsWith('.') ? suffix : '.' + suffix))))
            .map(host, string(f.field) + ' asks for the host ' + host + ', but only hosts under ' + variables.hostSuffixes.join(', ') + ' are allowed')
            .join('; '))
          .filter(refusal, refusal != '')

    # The resources of each notebook and of its workers, as a pair. Those that did not change are left empty.
    - name: containers
      expression: |-
        (variables.variants.map(v, {'path': dyn(string(v.path) + 'resources.'), 'pair': dyn(v.specs.map(s, s.?resources.orValue({})))}) +
          variables.variants.map(v, {'path': dyn(string(v.path) + 'workers.resources.'), 'pair': dyn(v.specs.map(s, s.?workers.?resources.orValue({})))}))
          .map(c, {'path': dyn(c.path), 'pair': dyn(c.pair.map(r, size(variables.maxResources) == 0 || c.pair[0] == c.pair[1] ? dyn({}) : r)
            .map(r, {'limits': dyn(r.?limits.orValue({})), 'requests': dyn(r.?requests.orValue({}))}))})
    # Every pod uses these, so they are free unless maxResources names them. Any other resource is then refused.
    - name: freeResources
      expression: "['cpu', 'memory', 'ephemeral-storage'].filter(name, !(name in variables.maxResources))"
    # A resource that has only a request gets no default limit.
    - name: limits
      expression: |-
        variables.containers.map(c, (c.pair[0].limits.map(name, name) + c.pair[0].requests.filter(name, !(name in c.pair[0].limits)))
          .filter(name, !(name in variables.freeResources))
          .map(name, {
            'field': dyn(string(c.path) + 'limits.' + name), 'most': dyn(variables.maxResources[?name].orValue('')),
            'pair': dyn(c.pair.map(r, r.limits[?name].orValue(name in r.requests ? 'unlimited' : '')))}))
    # A request that is removed becomes as large as the limit.
    - name: requests
      expression: |-
        variables.containers.map(c, (c.pair[0].requests.map(name, name) + c.pair[1].requests.filter(name, !(name in c.pair[0].requests)))
          .filter(name, !(name in variables.freeResources))
          .map(name, {
            'field': dyn(string(c.path) + 'requests.' + name), 'most': dyn(variables.maxResources[?name].orValue('')),
            'pair': dyn(c.pair.map(r, r.requests[?name].or(r.limits[?name]).orValue('')))}))
    - name: sizes
      expression: |-
        variables.variants.map(v, [
          {'field': dyn(string(v.path) + 'storage.size'), 'most': dyn(variables.maxStorage), 'pair': dyn(v.specs.map(s, s.?storage.?size.orValue('')))},
          {'field': dyn(string(v.path) + 'workers.size'), 'most': dyn(variables.maxWorkers), 'pair': dyn(v.specs.map(s, s.?workers.?size.orValue(0)))},
          {'field': dyn(string(v.path) + 'workers.max'), 'most': dyn(variables.maxWorkers), 'pair': dyn(v.specs.map(s, s.?workers.?max.orValue(0)))}
        ].filter(a, a.most != ''))
    # Every bounded amount, as text, in lists that this CEL cannot flatten. The CRD lets an amount be any JSON value.
    - name: amounts
      expression: |-
        (variables.limits + variables.requests + variables.sizes).map(group, group
          .map(a, [a.pair.map(v, v == null || type(v) == map || type(v) == list ? 'not an amount' : string(v))]
            .map(text, {'field': string(a.field), 'most': string(a.most), 'asked': string(text[0]), 'before': string(text[1])})[0]))
    - name: amountRefusals
      expression: |-
        variables.amounts.map(group, group
          .filter(a, a.asked != '' && a.asked != a.before && !(isQuantity(a.asked) && (a.before == 'unlimited' ||
            ['0', a.most, a.before].exists(bound, isQuantity(bound) && !quantity(a.asked).isGreaterThan(quantity(bound))))))
          .map(a, string(a.field) + ' is ' + (a.asked == 'unlimited' ? 'not set beside its request, which means no limit' : string(a.asked)) + ', but ' + (
            a.most == '' ? 'the only resources allowed are ' + (variables.maxResources.map(name, string(name)) + variables.freeResources).join(', ') :
            isQuantity(a.most) ? 'at most ' + string(a.most) + ' is allowed' :
            'the bound on it, ' + string(a.most) + ', is not an amount like 2, 500m or 2Gi; ask an administrator to correct the policy'))
          .join('; ')).filter(refusal, refusal != '')

    - name: classes
      expression: "{'priorityClassName': variables.priorityClasses, 'runtimeClassName': variables.runtimeClasses}"
    - name: classRefusals
      expression: |-
        ['priorityClassName', 'runtimeClassName']
          .filter(field, field in variables.specs[0] && variables.specs[0][field] != variables.specs[1][?field].orValue('') &&
            !(variables.specs[0][field] in variables.classes[field]))
          .map(field, variables.path + field + ' is ' + string(variables.specs[0][field]) + ', but ' +
            (size(variables.classes[field]) == 0 ? 'none is allowed; leave it out' : 'the only ones allowed are ' + variables.classes[field].join(', ')))

    - name: switchRefusals
      expression: |-
        (!variables.allowAuthDisabled && variables.specs.map(s, s.?auth.?disabled.orValue(false)) == [true, false] ?
          [variables.path + 'auth.disabled is true, but only playgrounds with a token are allowed'] : []) +
        (!variables.allowLoadBalancer && variables.specs.map(s, s.?loadbalancer.orValue(false)) == [true, false] ?
          [variables.path + 'loadbalancer is true, but only a host name or kubectl qiskit open is allowed as the way in'] : [])

    # The API server reports one failed validation, so there is one, which names every refusal.
    - name: refusals
      expression: variables.imageRefusals + variables.hostRefusals + variables.amountRefusals + variables.classRefusals + variables.switchRefusals
  validations:
    - expression: size(variables.refusals) == 0
      # The API server drops a message that has a line break or more than 5 KiB.
      messageExpression: |-
        [variables.refusals.join('; ').replace('\n', ' ')].map(text, size(text) > 4000 ? text.substring(0, 4000) + '...' : text)[0]
      message: this is outside the cluster's bounds on playgrounds; ask an administrator what is allowed
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [qiskit.ibm.com]
        apiVersions: [v1alpha1]
        operations: [CREATE, UPDATE]
        resources: [qiskitplaygrounds, qiskitplaygrounds/scale, qiskitclassrooms]
        scope: Namespaced
  # Annotations, labels and finalizers never meet the rules, so not even a broken rule can hold up a stop or a deletion.
  matchConditions:
    - name: spec-changes
      expression: oldObject == null || dyn(object).?spec.orValue({}) != dyn(oldObject).?spec.orValue({})
