import Foundation

/// A `RunningScene`'s answer to a request: the display list for the renderer, and a report for the playground.
package struct SceneFrame: Sendable {
    /// Everything about the frame besides its display list.
    package struct Report: Codable, Sendable {
        /// The scene's time in this frame.
        package var time: Double = 0
        /// Whether the request's budget ran out before the scene reached the request's time.
        package var fellShort: Bool = false
        /// Whether this is the last frame over again, because the scene's process is still busy.
        package var isRepeat: Bool = false
        /// False if the frame answers an earlier request, and the scene's process is still working on a later one.
        package var isComplete: Bool = true
        /// The seconds of real time that input and alarms have taken since the start, and would take again in a replay.
        package var replayCost: Double = 0
        /// The frame of the root view, which may be smaller or larger than the scene.
        package var contentFrame: CGRect = .zero
        /// When the picture next changes with no input: now while it animates, nil at rest.
        package var nextChange: Double?
        package var prefersDarkScheme: Bool = false
        /// The role of the control that has keyboard focus.
        package var focus: AccessibilityElement.Role?
        package var accessibilityElements: [AccessibilityElement] = []
        /// Whether the pointer can reach the request's `scriptTarget`; nil if no button or toggle has that name.
        package var reach: Reach?
        /// With a `scriptTarget`: every control, even those that a sheet, an alert or a menu keeps from being used.
        package var controlsInAllLayers: [AccessibilityElement] = []
        package var inspection: InspectionReport?
        /// What became of the input that was delivered since the last frame, by its serial numbers.
        package var receipts: [Int: InputReceipt] = [:]
        /// What the scene's code did while frames were made since the last report, other than in steps.
        package var frameEffect: FrameEffect = .pure
        /// Whether this run has drawn any random numbers from the seed.
        package var usedSeed: Bool = false
        /// Whether this run's clock has gone on without work that took too long.
        package var skippedWork: Bool = false
        /// Whether the scene's process cannot go back to its start, so that a restart needs a new one.
        package var needsNewProcess: Bool = false
        /// The numbers of the stand-ins that the scene's process has run in place of what Whirl lacks, if any.
        package var reachedStandIns: Set<Int>?
        /// The warnings, hints and clipboard requests that arose since the last frame.
        package var notices: [Notice] = []
        /// The end of what a scene in its own process has printed since the last frame, if anything.
        package var printed: String?
        /// How the scene trapped or hung, if it did. The display list is then the last that it drew.
        package var failure: String?

        package init() {}
    }

    package var displayList: DisplayList
    package var report: Report

    package init(displayList: DisplayList = [], report: Report = Report()) {
        self.displayList = displayList
        self.report = report
    }
}

/// Whether making a frame changes a scene. If it does, as when a Canvas advances a simulation, no frame can be skipped.
package enum FrameEffect: Comparable, Codable, Sendable {
    case pure
    /// The frame changed nothing, but it read an object's properties or watched a value, so another frame might.
    case possible
    case changesState
}

/// A control, text or identified view on screen, which a script can find by label and `whirl inspect` lists.
package struct AccessibilityElement: Equatable, Codable, Sendable {
    package enum Role: String, Codable, Sendable {
        case button
        case slider
        case toggle
        case textField
        case stepper
        case picker
        case text
        case view
    }

    package var role: Role
    package var label: String
    package var frame: CGRect
    /// A slider's or a stepper's value, 0 or 1 for a toggle, or the position of a picker's choice, counted from 1.
    package var value: Double?
    package var range: ClosedRange<Double>?
    package var isFocused: Bool = false
    package var isEnabled: Bool = true
    /// Whether it is a text that is cut short.
    package var isTruncated: Bool = false
    /// For a control, the nearest `accessibilityIdentifier` around it.
    package var identifier: String?
    /// For a control, the label of the nearest `LabeledContent` around it.
    package var caption: String?
    /// What a text field shows.
    package var text: String?
    /// For each of a picker's choices, its tag and its text.
    package var choices: [[String]] = []

    package init(role: Role, label: String, frame: CGRect, value: Double? = nil, range: ClosedRange<Double>? = nil) {
        self.role = role
        self.label = label
        self.frame = frame
        self.value = value
        self.range = range
    }

    package var isClickable: Bool { role == .button || role == .toggle }
}

extension [AccessibilityElement] {
    /// The positions of those that a script's name means: by their labels, or else identifiers, or else captions.
    package func indices(named name: String) -> [Int] {
        let keys: [(AccessibilityElement) -> String?] = [{ $0.label }, \.identifier, \.caption]
        return keys.lazy.map { key in indices.filter { key(self[$0]) == name } }.first { !$0.isEmpty } ?? []
    }
}

/// Where the pointer can click a control, or why it cannot.
package enum Reach: Equatable, Codable, Sendable {
    case at(CGPoint)
    case covered
    case scrolledAway
}

/// A message from a scene to whoever is showing it.
package enum Notice: Hashable, Codable, Sendable {
    /// Something is wrong with the scene.
    case warning(String)
    /// Why a shape jumped when it was meant to move, or is not drawn as it was meant to be.
    case hint(String)
    /// Text for the clipboard.
    case copy(String)

    /// The hint for a shape whose `animatableData` is the default, empty one.
    package static func missingAnimatableData(in shape: String) -> Notice {
        .hint("\(shape) jumped: it changed inside an animation, but has no animatableData to interpolate.")
    }
}
