/// Describes every responder of a scene as an `InputTarget`, and finds the one that an earlier description means.
@MainActor
struct TargetFinder {
    typealias Entry = (responder: any Responder, target: InputTarget)

    private var entries: [Entry] = []

    init(in graph: ViewGraph) {
        var controls: [ObjectIdentifier: (element: AccessibilityElement, caption: String)] = [:]
        var caption = ""
        for node in graph.accessibilityNodes {
            if node.element.role == .text { caption = node.element.label }
            if let control: any Control = node.control { controls[ObjectIdentifier(control)] = (node.element, caption) }
        }
        var pending: [Element] = graph.rootElement.map { [$0] } ?? []
        while let element: Element = pending.popLast() {
            pending += element.children.reversed()
            guard let responder = element as? any Responder else { continue }
            if let (control, caption) = controls[ObjectIdentifier(element)] {
                var target = InputTarget(
                    role: control.role, label: control.label, identifier: element.ownIdentifier, frame: control.frame)
                target.context = caption
                target.range = control.range
                entries.append((responder, target))
            } else if !(responder is any Control) {
                entries.append((responder, element.gestureTarget))
            }
        }
        for alike in Dictionary(grouping: entries.indices, by: { entries[$0].target.role }).values {
            let counts = [String: Int](alike.map { (entries[$0].target.label, 1) }, uniquingKeysWith: +)
            let stems: [String] = alike.map { entries[$0].target.label.withoutNumbers }
            let stemCounts = [String: Int](stems.map { ($0, 1) }, uniquingKeysWith: +)
            for (index, position) in alike.enumerated() {
                entries[position].target.similarCount = stemCounts[stems[index]] ?? 1
                entries[position].target.index = index
                entries[position].target.isAmbiguous = counts[entries[position].target.label] != 1
            }
        }
    }

    func entry(for responder: any Responder) -> Entry? { entries.first { $0.responder === responder } }

    /// A control must have the same role, and the same identifier or else the same label apart from its numbers. The
    /// rest of the description only chooses among several such, and position counts least.
    func entry(matching wanted: InputTarget) -> Entry? {
        let words: String = wanted.label.withoutNumbers
        let context: String = wanted.context.withoutNumbers
        func likeness(_ entry: Entry) -> [Int] {
            let target: InputTarget = entry.target
            return [
                target.identifier == wanted.identifier, target.label == wanted.label,
                target.context.withoutNumbers == context, target.range == wanted.range,
            ].map { $0 ? 1 : 0 } + [-abs(target.index - wanted.index)]
        }
        return entries.filter { _, target in
            guard target.role == wanted.role else { return false }
            if let identifier: String = target.identifier, wanted.identifier != nil {
                return identifier == wanted.identifier
            }
            // Of buttons "3" and "7", an edit may turn one into "8"; but if it removes one, the other is not meant.
            let isRenumbered: Bool = target.similarCount == wanted.similarCount && target.label.withoutNumbers == words
            return target.label == wanted.label || isRenumbered
                || target.role == nil && target.context == wanted.context
        }
        .map { (entry: $0, likeness: likeness($0)) }.max { $0.likeness.lexicographicallyPrecedes($1.likeness) }?.entry
    }
}

extension Element {
    private static var typeNames: [ObjectIdentifier: String] = [:]

    /// Remembered, since describing a generic type is slow and a scene may have thousands of gestures.
    private var typeName: String {
        let key = ObjectIdentifier(type(of: self))
        if Self.typeNames[key] == nil { Self.typeNames[key] = "\(type(of: self))" }
        return Self.typeNames[key] ?? ""
    }

    /// The `accessibilityIdentifier` among this view's own modifiers.
    fileprivate var ownIdentifier: String? {
        sequence(first: outermost) { ($0 as? WrapperElement)?.child }.lazy.compactMap(\.identifier).first
    }

    fileprivate var gestureTarget: InputTarget {
        var nodes: [AccessibilityNode] = []
        appendAccessibilityNodes(to: &nodes)
        let words: [String] = nodes.filter { $0.element.role == .text }.prefix(3).map(\.element.label)
        var target = InputTarget(
            role: nil, label: words.joined(separator: " "), identifier: ownIdentifier, frame: frameInScene)
        var leaf: Element = self
        while let child: Element = leaf.children.first { leaf = child }
        target.context = typeName + " " + leaf.typeName
        return target
    }
}

extension String {
    fileprivate var withoutNumbers: String { filter { !$0.isNumber && !".,-".contains($0) } }
}
