import Foundation

/// What the playground asks about a frame, besides its picture. A run that starts with such a request keeps a record of
/// its animations and of where its views were written.
package struct InspectionRequest: Equatable, Codable, Sendable {
    /// Asks what is drawn here.
    package var point: CGPoint?
    /// How many points beside a stroke still count as on it.
    package var reach: Double = 0
    /// Asks for the view with this identifier, and those that contain it.
    package var chosenView: Int?
    /// If that view is a `Canvas`, asks for this call of it too.
    package var chosenCall: Int?
    /// Asks for the values and the views that the groups with these identifiers move.
    package var chosenAnimations: [Int] = []
    /// Asks for the outlines of the views that were written at these sites.
    package var chosenSites: [Int] = []
    /// Asks for the numbers that were animated in so many seconds before the frame.
    package var plotSpan: Double?

    package init() {}
}

/// The answer to an `InspectionRequest`.
package struct InspectionReport: Equatable, Codable, Sendable {
    /// The groups that have begun or changed since the last report.
    package var animations: [AnimationGroup] = []
    /// That of the request.
    package var point: CGPoint?
    /// Front to back.
    package var viewsAtPoint: [ViewDescription] = []
    /// The chosen view, and then its containers from the inside out.
    package var chosenViews: [ViewDescription] = []
    /// Of the chosen animations.
    package var values: [ValueReading] = []
    /// The corners of the views that the chosen animations move, and of those at the chosen sites.
    package var outlines: [[CGPoint]] = []
    package var plot: [ValueSeries] = []

    package init() {}
}

/// Where a site is. A site is an expression in a user's file that makes a view or an animation, or draws in a `Canvas`.
/// A running scene knows it only by a number above 0.
package struct SourcePlace: Hashable, Sendable {
    package let path: String
    package let line: Int
    /// Among the sites of the file's outline.
    package let index: Int

    package init(path: String, line: Int, index: Int) {
        self.path = path
        self.line = line
        self.index = index
    }
}
