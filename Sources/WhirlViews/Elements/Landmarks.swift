/// A landmark, and the control that it stands for if it stands for one.
struct LocatedLandmark {
    var landmark: Landmark
    var control: ControlElement?
}

extension ViewGraph {
    var landmarks: [LocatedLandmark] {
        var landmarks: [LocatedLandmark] = []
        rootElement?.appendLandmarks(to: &landmarks)
        return landmarks
    }
}

extension View {
    /// Names the view's frame, for `whirl inspect` and `--crop`.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        wrapped(by: Naming(identifier: identifier))
    }

    /// Names the control or text in the view, for `whirl inspect`, `--click` and `--slide`.
    public func accessibilityLabel(_ label: Text) -> some View { wrapped(by: Naming(label: label.string)) }

    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some View { accessibilityLabel(Text(labelKey)) }

    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> some View { accessibilityLabel(Text(label)) }
}

private struct Naming: ElementModifier {
    var identifier: String?
    var label: String?

    func makeElement(around child: Element, in context: UpdateContext) -> NamedElement {
        NamedElement(around: child, naming: self)
    }

    func update(_ element: NamedElement, in context: UpdateContext) { element.naming = self }
}

private final class NamedElement: WrapperElement {
    var naming: Naming

    init(around child: Element, naming: Naming) {
        self.naming = naming
        super.init(around: child)
    }

    override func appendLandmarks(to landmarks: inout [LocatedLandmark]) {
        if let identifier: String = naming.identifier {
            landmarks.append(LocatedLandmark(landmark: Landmark(role: .view, label: identifier, frame: frameInScene)))
        }
        let start: Int = landmarks.count
        child.appendLandmarks(to: &landmarks)
        guard let label: String = naming.label else { return }
        let inside: ArraySlice<LocatedLandmark> = landmarks[start...]
        if let index: Int = inside.firstIndex(where: { $0.control != nil })
            ?? inside.firstIndex(where: { $0.landmark.role == .text })
        {
            landmarks[index].landmark.label = label
        } else {
            landmarks.append(LocatedLandmark(landmark: Landmark(role: .text, label: label, frame: frameInScene)))
        }
    }
}
