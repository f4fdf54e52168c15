/// Gives recorded input to the dispatcher. The first time, it notes what each event went to. In a replay it aims the
/// event at the same control, wherever an edit has put that, and leaves the event out if the control is gone.
@MainActor
final class InputReplayer {
    private typealias Aim = (entry: TargetFinder.Entry?, shift: CGSize)

    private let graph: ViewGraph
    private let dispatcher: InputDispatcher
    /// How far the press under way was moved; nil while it is being left out.
    private var pressShift: CGSize? = .zero
    private weak var pressedSlider: (any Control)?
    private var lastScroll: (point: CGPoint, time: Double, receipt: InputReceipt)?

    init(graph: ViewGraph, dispatcher: InputDispatcher) {
        self.graph = graph
        self.dispatcher = dispatcher
    }

    func deliver(_ input: TimedInput) {
        guard let serial: Int = input.serial else { return dispatcher.dispatch(input.event) }
        var receipt = InputReceipt()
        defer { graph.report.receipts[serial] = receipt }
        var slider: (any Control)?
        switch input.event {
        case .pointerDown(let point):
            let aim: Aim? = aim(point, as: input.original, isPress: true)
            slider = aim?.entry?.target.role == .slider ? aim?.entry?.responder as? any Control : nil
            pressShift = aim?.shift
            pressedSlider = slider
            guard let aim else { return }
            receipt.target = aim.entry?.target
            receipt.shift = aim.shift
        case .scroll(let point, _):
            // A swipe is hundreds of events at one point.
            if let lastScroll, lastScroll.point == point, input.time - lastScroll.time < 0.25 {
                receipt = lastScroll.receipt
            } else if let aim: Aim = aim(point, as: input.original, isPress: false) {
                receipt.target = aim.entry?.target
                receipt.shift = aim.shift
            }
            lastScroll = (point, input.time, receipt)
        case .pointerMoved, .pointerUp:
            guard let pressShift else { return }
            receipt.shift = pressShift
            slider = pressedSlider
        case .key(let stroke) where stroke.key != .tab && stroke.key != .escape:
            let finder = TargetFinder(in: graph)
            let entry: TargetFinder.Entry? =
                if let wanted: InputTarget = input.original?.target { finder.entry(matching: wanted) } else {
                    graph.focus.control.flatMap(finder.entry(for:))
                }
            guard let control = entry?.responder as? any Control else { return }
            if control !== graph.focus.control { graph.focus.move(to: control, isVisible: true) }
            receipt.target = entry?.target
            slider = control.role == .slider ? control : nil
        default: break
        }
        dispatcher.dispatch(input.event.shifted(by: receipt.shift))
        guard let slider else { return }
        graph.settle()
        // An edit may have changed the slider's length or range, so the same movement need not give the same value.
        if let value: Double = input.original?.value, slider.value != value, slider.isEnabled { slider.setValue(value) }
        receipt.value = slider.value
    }

    /// A gesture that cannot be recognised gets the point as it was.
    /// - Returns: nil if a recorded control is gone, or if a press would fall on a control that it was not meant for.
    private func aim(_ point: CGPoint, as original: InputReceipt?, isPress: Bool) -> Aim? {
        let finder = TargetFinder(in: graph)
        let wanted: InputTarget? = original?.target
        guard let wanted, let entry: TargetFinder.Entry = finder.entry(matching: wanted) else {
            if let wanted, let role: AccessibilityElement.Role = wanted.role {
                let name: String = wanted.label.isEmpty ? "" : " " + wanted.label.debugDescription
                graph.post(.warning("the \(role.rawValue)\(name) is gone, so its input is not replayed"))
                return nil
            }
            let hit: [any Responder] = dispatcher.responders(at: point)
            let control: TargetFinder.Entry? =
                isPress ? hit.first { $0 is any Control }.flatMap(finder.entry(for:)) : nil
            guard control == nil || original == nil else { return nil }
            return (control ?? hit.first { !($0 is any Control) }.flatMap(finder.entry(for:)), .zero)
        }
        let old: CGRect = wanted.frame
        let new: CGRect = entry.target.frame
        let scaled = CGPoint(
            x: new.minX + (point.x - old.minX) * new.width / max(old.width, 1e-6),
            y: new.minY + (point.y - old.minY) * new.height / max(old.height, 1e-6))
        let moved = CGPoint(x: point.x + new.midX - old.midX, y: point.y + new.midY - old.midY)
        let places: [CGPoint] = old == new ? [point] : old.contains(point) ? [scaled, moved] : [moved]
        let place: CGPoint =
            (places + [CGPoint(x: new.midX, y: new.midY)]).first { place in
                dispatcher.responders(at: place).contains { $0 === entry.responder }
            } ?? places[0]
        // Tenths of a point keep a copied command short.
        func rounded(_ length: CGFloat) -> CGFloat { (length * 10).rounded() / 10 }
        return (entry, CGSize(width: rounded(place.x - point.x), height: rounded(place.y - point.y)))
    }
}
